import { strFromU8, strToU8, zipSync } from 'fflate';
import readXlsx from 'read-excel-file/universal';
import { Refusal } from '../../engine/refusal.ts';
import { refuseOversizeSheet } from '../limits.ts';
import { cellText } from './csv.ts';
import type { Grid } from './grid.ts';

/** The library is given only what was already unpacked within the limits. */
export async function readWorkbook(files: ReadonlyMap<string, Uint8Array>): Promise<Grid[]> {
  const parts: Record<string, Uint8Array> = {};
  let cells = 0;
  for (const [name, bytes] of files) {
    if (/^xl\/worksheets\/[^/]+\.xml$/.test(name)) {
      const xml = withoutBlanks(strFromU8(bytes));
      cells += areaOf(xml);
      parts[name] = strToU8(xml);
    } else if (/\.(xml|rels)$/.test(name)) parts[name] = bytes;
  }
  refuseOversizeSheet(0, 0, cells);
  const sheets = await readXlsx(zipSync(parts, { level: 0, mtime: '2000-01-01' })).catch(() => {
    throw new Refusal('This workbook is damaged. Open it in your spreadsheet and save it again.');
  });
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    rows: data.map((row) => row.map(shown)),
  }));
}

/** Formatting a whole column leaves a million empty cells, which the library would lay out. */
function withoutBlanks(xml: string): string {
  return xml
    .replace(/<(?:\w+:)?(?:c|dimension) [^<>]*\br(?:ef)?="[^<>]*\/>/g, '')
    .replace(/<(?:\w+:)?row r="[^<>]*(?:\/>|><\/(?:\w+:)?row>)/g, '');
}

function areaOf(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, letters = '', row] of xml.matchAll(/\sr=["']([A-Z]*)(\d+)["']/g)) {
    const column = Array.from(letters).reduce((n, letter) => n * 26 + letter.charCodeAt(0) - 64, 0);
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
    refuseOversizeSheet(rows, columns);
  }
  return rows * columns;
}

function shown(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON().slice(0, 10);
  if (typeof cell === 'number') return String(Number(cell.toFixed(2)));
  return typeof cell === 'string' || typeof cell === 'boolean' ? cellText(String(cell)) : '';
}
