import type { Stat, Stats } from './schema.ts';

export const NO_STATS: Readonly<Stats> = {
  move: 0,
  fight: 0,
  shoot: 0,
  strength: 0,
  defence: 0,
  attacks: 0,
  wounds: 0,
  courage: 0,
  might: 0,
  will: 0,
  fate: 0,
};

export const STATS = Object.keys(NO_STATS) as Stat[];

/** A profile in the book's order: Mv, F, Shoot, S, D, A, W, C, and a hero's Might, Will and Fate. */
export function line(...values: number[]): Stats {
  return Object.fromEntries(STATS.map((stat, index) => [stat, values[index] ?? 0])) as Stats;
}
