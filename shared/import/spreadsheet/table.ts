import { sum } from '../../engine/figure.ts';
import type { FighterReading } from '../../engine/reading.ts';
import { fighterReading, quoted, tidy } from '../reading.ts';
import { profileOf, roleOf } from '../vocabulary.ts';
import { columnName, type Layout, type Meaning } from './grid.ts';
import { headerScore, headingsOf, isTotalRow, sectionOf, settled, within } from './headers.ts';
import { isBlank, numberIn, withoutLimit } from './words.ts';

export interface Table {
  fighters: FighterReading[];
  /** What the sheet's total row says. */
  stated: { models?: number; points?: number };
  warnings: string[];
}

/** One row, read by its columns' meanings. */
class Row {
  readonly faults: string[] = [];
  readonly #cells: readonly string[];
  readonly #columns: readonly Meaning[];

  constructor(cells: readonly string[], columns: readonly Meaning[]) {
    this.#cells = cells;
    this.#columns = columns;
  }

  cells(meaning: Meaning): { index: number; cell: string }[] {
    return this.#columns
      .map((_, index) => ({ index, cell: this.#cells[index] ?? '' }))
      .filter(({ index, cell }) => this.#columns[index] === meaning && !isBlank(cell));
  }

  text(meaning: Meaning): string {
    return this.cells(meaning)
      .map(({ cell }) => cell)
      .join('\n');
  }

  items(meaning: Meaning): string[] {
    return this.text(meaning)
      .split(/[,;\n]| [+&] /)
      .map(tidy)
      .filter(Boolean);
  }

  number(meaning: Meaning): number | undefined {
    const found = this.cells(meaning).flatMap(({ index, cell }) => {
      const value = numberIn(cell);
      if (value === null) {
        this.faults.push(`${quoted(cell)} in column ${columnName(index)} is not a number`);
      }
      return value ?? [];
    });
    return found.length ? sum(found) : undefined;
  }
}

export function readTable(rows: readonly string[][], layout: Layout): Table {
  const table: Table = { fighters: [], stated: {}, warnings: [] };
  let { columns } = layout;
  let titles = rows[layout.header - 1] ?? [];
  const roleAbove = (header: readonly string[]) => roleOf(header.find(Boolean) ?? '');
  let role = roleAbove(titles) ?? sectionOf(rows[layout.header - 2] ?? [], columns);
  const labelsBlocks = !titles[columns.indexOf('role')];

  for (const [offset, cells] of rows.slice(layout.header, layout.last).entries()) {
    const place = `Row ${layout.header + offset + 1}`;
    const shown = within(cells, columns);
    if (shown.every(isBlank)) continue;
    const row = new Row(cells, columns);
    if (sectionOf(cells, columns)) role = sectionOf(cells, columns);
    else if (headerScore(cells) > 0 && shown.every((cell) => numberIn(cell) === null)) {
      if (cells.join() !== titles.join()) {
        columns = settled(headingsOf(cells), columns.includes('each') ? 'each' : 'total');
      }
      [titles, role] = [cells, roleAbove(cells) ?? role];
      table.stated = {};
    } else if (isTotalRow(cells, columns) || isBareSum(row, table, columns)) {
      const costs = row.number(columns.includes('total') ? 'total' : 'each');
      table.stated = { models: row.number('count'), points: costs };
    } else {
      if (labelsBlocks) role = roleOf(row.text('role')) ?? role;
      const fighter = fighterOn(row, titles, role);
      if (fighter?.count === 0) continue;
      const isCaption = shown.length === 1 && table.fighters.some(({ points }) => points > 0);
      if (!fighter || isCaption) {
        table.warnings.push(`${place} was not understood: ${quoted(shown.join(', '))}`);
        continue;
      }
      table.fighters.push(fighter);
      table.stated = {};
      table.warnings.push(...row.faults.map((fault) => `${place}: ${fault}.`));
    }
  }
  return table;
}

/** A sum under the cost column, with no label, or with some other figure’s label beside it. */
function isBareSum(row: Row, { fighters }: Table, columns: readonly Meaning[]): boolean {
  const isUncounted = columns.includes('count') && !row.text('count') && fighters.length > 2;
  if ((row.text('name') || row.text('type')) && !isUncounted) return false;
  const cost = numberIn(row.text(columns.includes('total') ? 'total' : 'each'));
  return cost === sum(fighters.map(({ points }) => points));
}

function fighterOn(row: Row, titles: readonly string[], role?: string): FighterReading | null {
  const [name, written] = [row.text('name'), row.text('type')];
  const [, times, type = ''] = /^(?:(\d+) ?[x×] )?(.*)$/is.exec(written || name) ?? [];
  const count = row.number('count') ?? Number(times ?? 1);
  if (!type || !Number.isInteger(count) || count < 0) return null;
  const { Range, Damage, ...profile } = profileOf(
    row.cells('stat').map(({ index, cell }) => [titles[index] || columnName(index), cell]),
  );
  const { Attacks = '', Strength = '', ...body } = profile;
  const each = (row.number('each') ?? 0) + (row.number('extra') ?? 0);
  const roles = row.items('role').flatMap((word) => roleOf(word) ?? []);
  return fighterReading({
    name: written ? name : '',
    type: withoutLimit(type),
    count,
    points: row.number('total') ?? each * count,
    roles: roles.length || !role ? roles : [role],
    faction: row.text('faction') || undefined,
    stats: Damage ? body : profile,
    weapons: Damage
      ? [{ name: 'Weapon', stats: { Range: Range ?? '1', Attacks, Strength, Damage } }]
      : [],
    keywords: row.items('keywords').map((word) => word.toLowerCase()),
    extras: (['gear', 'skill', 'injury'] as const).flatMap((kind) =>
      row.items(kind).map((item) => ({ kind, name: item })),
    ),
    experience: row.number('experience') ?? 0,
    notes: row.text('notes'),
  });
}
