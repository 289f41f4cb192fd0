export const percentile = (values: number[], percent: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];

export const median = (values: number[]) => percentile(values, 50);

/** The median of several takings. */
export async function repeated(times: number, take: (turn: number) => Promise<number>) {
  const values = [];
  for (let turn = 0; turn < times; turn++) values.push(await take(turn));
  return median(values);
}
