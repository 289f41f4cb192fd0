import type { Label } from '#shared/contract/safekeeping.ts';

const KEPT = { latest: 10, days: 14, months: 12, turningPoints: 10 };
const TURNING_POINTS: Label['reason'][] = ['restore', 'upgrade', 'rescue'];

/** The last backup of each day or month that has any, so that a long pause loses none. */
function lastOfEach<T extends Label>(backups: T[], period: 'YYYY-MM-DD' | 'YYYY-MM'): T[] {
  const periods = Map.groupBy(backups, ({ at }) => at.slice(0, period.length));
  return [...periods.values()].flatMap((within) => within.slice(0, 1));
}

/**
 * Of backups given newest first, those that can go. Faulty ones never push out sound ones, nor a new
 * campaign those of an earlier one at the same path.
 */
export function outdated<T extends Label>(backups: T[]): T[] {
  const lines = Map.groupBy(backups, ({ holds, fault }) => `${holds.began} ${fault === null}`);
  const kept = new Set(
    [...lines.values()].flatMap((line) => [
      ...line.slice(0, KEPT.latest),
      ...lastOfEach(line, 'YYYY-MM-DD').slice(0, KEPT.days),
      ...lastOfEach(line, 'YYYY-MM').slice(0, KEPT.months),
      ...line.filter(({ reason }) => TURNING_POINTS.includes(reason)).slice(0, KEPT.turningPoints),
    ]),
  );
  return backups.filter((backup) => !kept.has(backup));
}
