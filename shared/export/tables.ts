import Papa from 'papaparse';
import type { Books } from '../campaign/books.ts';
import { battleRecords, rollRecords, standingRecords, warbandRecords } from './records.ts';

type Cell = string | number | boolean | null;
type Row = Record<string, Cell>;

/** `columns` head the file even when there is no record. */
function kind<T>(records: (books: Books) => T[], columns: string, row: (record: T) => Row) {
  return {
    json: (books: Books) => `${JSON.stringify(records(books), null, 2)}\n`,
    csv: (books: Books) => csv(columns.split(' '), records(books).map(row)),
  };
}

const fighterRecords = (books: Books) =>
  warbandRecords(books).flatMap(({ name, fighters }) =>
    fighters.map((fighter) => ({ warband: name, ...fighter })),
  );

const names = (named: readonly { name: string }[]) => named.map(({ name }) => name).join('; ');

export const EXPORTS = {
  warbands: kind(
    warbandRecords,
    'name player status faction rating camp fighters fallen',
    ({ id: _id, figures, fighters, fallen, ...warband }) => ({
      ...warband,
      fighters: names(fighters),
      fallen: names(fallen),
      ...beside(warband, figures, 'fighters'),
    }),
  ),
  fighters: kind(
    fighterRecords,
    'warband name type count badges',
    ({ warband, name, type, count, badges, stats, weapons, notes, absent }) => ({
      ...{ warband, name, type, count, badges: badges.join(', ') },
      ...stats,
      weapons: names(weapons),
      notes: notes.join('; '),
      absent,
    }),
  ),
  battles: kind(battleRecords, 'round sides', ({ round, sides }) => ({
    round,
    sides: sides.map(({ warband, result }) => `${warband} (${result})`).join('; '),
    ...Object.fromEntries(
      sides.flatMap(({ warband, result }, index) => [
        [`warband_${index + 1}`, warband] as const,
        [`result_${index + 1}`, result] as const,
      ]),
    ),
  })),
  standings: kind(
    standingRecords,
    'rank warband player played wins draws losses points',
    (row) => row,
  ),
  dice: kind(
    rollRecords,
    'at round warband fighter purpose die faces modifier total table result source voided',
    (roll) => ({ ...roll, faces: roll.faces.join(' ') }),
  ),
};

/** The figures that would not repeat a column under another case. */
function beside(row: Row, figures: Row, ...others: string[]): Row {
  const taken = [...Object.keys(row), ...others];
  return Object.fromEntries(
    Object.entries(figures).filter(([label]) => !taken.includes(label.toLowerCase())),
  );
}

/** What a spreadsheet would run as a formula, or turn into a date (`3/4`, `1-3`). */
const NOT_TEXT = /^\s*[=+\-@＝＋－＠]|^[\t\r]|^\d{1,2}[/-]\d{1,2}$/;

/** The byte-order mark is how Excel knows UTF-8. */
function csv(columns: readonly string[], rows: readonly Row[]): string {
  const fields = [...new Set([...columns, ...rows.flatMap((row) => Object.keys(row))])];
  const data = rows.map((row) => fields.map((field) => row[field] ?? null));
  return `\ufeff${Papa.unparse([fields, ...data], { escapeFormulae: NOT_TEXT })}\r\n`;
}
