import { counted, signed } from '../../engine/words.ts';
import type { Roster } from './roster.ts';
import type { Context } from './shapes.ts';

/** The one way that gold moves, so that the account and the journal always add up. */
export function earn(
  { roster, say }: Pick<Context, 'roster' | 'say'>,
  heading: string,
  amount: number,
  what = heading,
): void {
  if (amount === 0) return;
  roster.gold += amount;
  roster.account.lines[heading] = (roster.account.lines[heading] ?? 0) + amount;
  say(`${what}: ${signed(amount)} gc.`);
}

export function spend(...[payer, heading, amount, what]: Parameters<typeof earn>): void {
  earn(payer, heading, -amount, what);
}

export function earnShards(
  { roster, say }: Pick<Context, 'roster' | 'say'>,
  what: string,
  amount: number,
): void {
  if (amount === 0) return;
  roster.shards += amount;
  say(`${what}: ${amount < 0 ? '−' : '+'}${counted(Math.abs(amount), 'shard')}.`);
}

/** Starts the account of the turn that this battle ends, unless it is open already. */
export function openAccount(roster: Roster, battle: string): void {
  if (roster.account.battle !== battle)
    roster.account = { battle, opening: roster.gold, lines: {} };
}

export const copies = <T>(item: T, count: number): T[] => Array<T>(Math.max(0, count)).fill(item);

export const times = (name: string, count: number) => (count > 1 ? `${name} ×${count}` : name);
