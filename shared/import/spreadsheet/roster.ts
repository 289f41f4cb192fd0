import type { RosterReading } from '../../engine/reading.ts';
import { listed } from '../../engine/words.ts';
import { refuseCrowd } from '../limits.ts';
import { quoted, rosterReading } from '../reading.ts';
import { columnName, type Grid, type Layout } from './grid.ts';
import { headerScore } from './headers.ts';
import { captions, readCrossTables } from './surroundings.ts';
import { readTable } from './table.ts';
import { headingOf } from './words.ts';

export function readSpreadsheet(grids: readonly Grid[], layout: Layout): RosterReading {
  const { header, last, columns } = layout;
  const rows = grids[layout.sheet]?.rows ?? [];
  const titles = rows[header - 1] ?? [];
  const { fighters, stated, warnings } = readTable(rows, layout);
  refuseCrowd(fighters.length);
  readCrossTables(grids, fighters);

  if (headerScore(titles) === 0) {
    warnings.unshift('No header was recognised. Check what each column is taken to mean.');
  }
  const ignored = titles.filter((title, index) => title && columns[index] === 'ignore');
  if (ignored.length) warnings.push(`Columns not read: ${listed(ignored.map(quoted))}.`);
  const each = columns.indexOf('each');
  const isUnclear = headingOf(titles[each] ?? '') === 'cost' && !columns.includes('total');
  if (isUnclear && stated.points === undefined && fighters.some(({ count }) => count > 1)) {
    warnings.push(`Column ${columnName(each)} is taken as the cost of each model, not of the row.`);
  }
  const unread = [...rows.keys()].filter((index) => index >= last && rows[index]?.some(Boolean));
  const [first] = unread;
  if (first !== undefined) {
    const span = unread.length > 1 ? `Rows ${first + 1} to ${(unread.at(-1) ?? 0) + 1}` : null;
    const start = quoted(rows[first]?.filter(Boolean).join(', ') ?? '');
    warnings.push(
      `${span ? `${span} are` : `Row ${first + 1} is`} below the roster, and gave no fighters: ${start}`,
    );
  }
  const around = captions(rows.slice(0, Math.max(0, header - 1)), rows.slice(last, last + 10));
  const faction = around.faction || fighters[0]?.faction;
  return rosterReading({ ...around, faction, fighters, warnings }, stated);
}
