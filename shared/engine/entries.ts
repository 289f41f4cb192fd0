/** "Big ’Un" is `big-un`, and "Rope & hook" is `rope-hook`. */
export const idOf = (name: string): string =>
  name.toLowerCase().replaceAll('’', '').replace(/\W+/g, '-');

/** A collection of the rules, keyed by its entries' names. */
export function byName<Entry extends { name: string }>(
  entries: readonly Entry[],
): Record<string, Entry> {
  return Object.fromEntries(entries.map((entry) => [idOf(entry.name), entry]));
}
