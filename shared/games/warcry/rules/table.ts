import { byName } from '../../../engine/entries.ts';
import type { Outcome } from '../../../engine/outcome.ts';
import type { Table } from '../../../engine/table.ts';

export type Row<Effect> = [from: number, to: number, name: string, text: string, effect: Effect];

export function table<Effect>(
  [id, name, dice]: [string, string, Table['dice']],
  rows: Row<Effect>[],
): Table<Outcome & { effect: Effect }> {
  const entries = rows.map(([from, to, name, text, effect]) => ({ from, to, name, text, effect }));
  return { id, name, dice, rows: byName(entries) };
}
