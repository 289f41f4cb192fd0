import { roleOf } from '../vocabulary.ts';
import type { Meaning } from './grid.ts';
import { headingOf, isTotalLabel, numberIn, type Heading } from './words.ts';

const WIDEST = 60;
const REPEATABLE: readonly Heading[] = ['stat', 'extra', 'gear', 'skill', 'injury', 'notes'];

/** What each cell of a row would mean as a header. Only the first of a kind counts. */
export function headingsOf(row: readonly string[]): Heading[] {
  const all = row.map((cell, index) => (cell && index < WIDEST ? headingOf(cell) : 'ignore'));
  // "Heroes | Type" and "Fighter | Type" head a column of names.
  const [first, second] = all.flatMap((heading, index) => (heading === 'type' ? index : []));
  if (first !== undefined && second !== undefined) {
    if (!all.includes('name') && !/^warband$/i.test(row[first] ?? '')) all[first] = 'name';
    else if (/^(warband|class)$/i.test(row[first] ?? '')) all[first] = 'ignore';
    else if (/^(units|warriors|fighters)$/i.test(row[second] ?? '')) all[second] = 'count';
  }
  // A column headed "#" or "No" that has a rival numbers the rows.
  const counts = all.flatMap((heading, index) => (heading === 'count' ? index : []));
  if (counts[0] === 0 && counts.length > 1) all[0] = 'ignore';
  return all.map((heading, index) =>
    REPEATABLE.includes(heading) || all.indexOf(heading) === index ? heading : 'ignore',
  );
}

const WEIGHTS: Partial<Record<Heading, number>> = { count: 2, experience: 2, stat: 0.25 };

/** How much a row looks like a roster's header: 0 if it cannot be one. */
export function headerScore(row: readonly string[]): number {
  const filled = row.filter(Boolean);
  if (filled.length < 2) return 0;
  const found = headingsOf(row).filter((heading) => heading !== 'ignore');
  if (found.length < 2 || !found.some((heading) => heading === 'name' || heading === 'type')) {
    return 0;
  }
  const numbers = filled.filter((cell) => numberIn(cell) !== null).length;
  const score = found.reduce((all, heading) => all + (WEIGHTS[heading] ?? 1), 0);
  return Math.max(0, score - 2 * numbers);
}

export function settled(headings: readonly Heading[], bareCost: 'each' | 'total'): Meaning[] {
  const cost = headings.includes('total') ? 'each' : headings.includes('each') ? 'total' : bareCost;
  const taken = headings.includes(cost);
  return headings.map((heading) => (heading !== 'cost' ? heading : taken ? 'ignore' : cost));
}

/** The part of a row that lies under the table, with the label column to its left. */
export function within(row: readonly string[], columns: readonly Meaning[]): string[] {
  const end = columns.findLastIndex((meaning) => meaning !== 'ignore');
  return row.slice(0, end + 1).filter(Boolean);
}

export function isTotalRow(row: readonly string[], columns: readonly Meaning[]): boolean {
  const words = within(row, columns).filter((cell) => numberIn(cell) === null);
  return words.length > 0 && words.every(isTotalLabel);
}

/** The role of a row that only says "Heroes" or "Henchmen". */
export function sectionOf(row: readonly string[], columns: readonly Meaning[]): string | undefined {
  const [label, ...more] = within(row, columns);
  return label && more.length === 0 ? roleOf(label) : undefined;
}
