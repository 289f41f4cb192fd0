import { isObject } from '../engine/json.ts';
import type { RosterReading } from '../engine/reading.ts';
import { Refusal } from '../engine/refusal.ts';
import { readBattleScribe } from './battlescribe/roster.ts';
import {
  catalogueRows,
  isCatalogue,
  readCatalogue,
  type CatalogueFile,
} from './catalogue/entries.ts';
import { readCompanion } from './companion.ts';
import { parseJson } from './json.ts';
import { refuseOversize } from './limits.ts';
import type { Grid } from './spreadsheet/grid.ts';
import { withRearranged } from './spreadsheet/rearrange.ts';
import { isWarbandFile, readWarbandFile, type WarbandFile } from './warband-file.ts';
import { isWarcrier, readWarcrier } from './warcrier.ts';

/** What a file or a paste turned out to hold. `format` is its name for the user. */
export type Found = { format: string } & (
  | { kind: 'roster'; reading: RosterReading }
  | { kind: 'spreadsheet'; grids: Grid[] }
  | { kind: 'warband'; file: WarbandFile }
  | { kind: 'catalogue'; entries: CatalogueFile }
);

const READS =
  'Warledger reads Warcrier lists, BattleScribe and New Recruit rosters, spreadsheets, Warcry Companion exports, the Warcry catalogue and its own warband files.';

/** By their first bytes, the wrong files that people are likely to try. */
const MISTAKES: readonly [string, string][] = [
  ['SQLite format', 'This is a whole campaign, not a roster. Open it from the Start screen.'],
  ['%PDF', 'This is a PDF. Export the roster from its builder as a file or as text instead.'],
  ['\xd0\xcf\x11\xe0', 'This is an old or password-protected Office file. Save it as plain .xlsx.'],
  ['\x89PNG', `This is a picture. ${READS}`],
  ['\xff\xd8\xff', `This is a picture. ${READS}`],
];

const startsWith = (bytes: Uint8Array, sign: string) =>
  Array.from(sign).every((char, index) => bytes[index] === char.charCodeAt(0));
const isZip = (bytes: Uint8Array) =>
  startsWith(bytes, 'PK\x03\x04') || startsWith(bytes, 'PK\x05\x06');

/** Goes by content alone. The heavier parsers load only when their format turns up. */
export async function recognise(bytes: Uint8Array): Promise<Found> {
  refuseOversize(bytes.length);
  if (isZip(bytes)) return fromArchive(bytes);
  const mistake = MISTAKES.find(([sign]) => startsWith(bytes, sign));
  if (mistake) throw new Refusal(mistake[1]);

  // What has been through a chat may be in a code fence.
  const text = decoded(bytes).replace(/^```\w*[ \t]*$/gm, '');
  const start = text.trimStart();
  if (!start) throw new Refusal('There is nothing in this file.');
  if (/^<[?!\w]/.test(start)) {
    if (/^<(!doctype )?html/i.test(start)) throw new Refusal(`This is a web page. ${READS}`);
    const { parseXml } = await import('./battlescribe/xml.ts');
    return fromTree(parseXml(start), 'BattleScribe roster');
  }
  if (/^(\{|\[\s*[[\]{"])/.test(start)) return fromTree(parseJson(start), 'New Recruit roster');
  if (isWarcrier(text)) return roster('Warcrier list', readWarcrier(text));
  const { readCsv } = await import('./spreadsheet/csv.ts');
  return fromGrids([readCsv(text)]);
}

function decoded(bytes: Uint8Array): string {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    if (!text.includes('\0')) return text;
  } catch {
    // Refused below, as binary is.
  }
  throw new Refusal(
    'This file is not UTF-8 text, nor a roster archive. Save it as UTF-8 (in Excel, “CSV UTF-8” or .xlsx), or paste its contents.',
  );
}

async function fromArchive(bytes: Uint8Array): Promise<Found> {
  const files = (await import('./zip.ts')).unpack(bytes);
  if (files.has('xl/workbook.xml')) {
    const { readWorkbook } = await import('./spreadsheet/xlsx.ts');
    return fromGrids(await readWorkbook(files));
  }
  if (files.has('content.xml')) {
    throw new Refusal('This is an OpenDocument file. Save it as .xlsx or CSV, or paste its cells.');
  }
  if (files.has('word/document.xml')) {
    throw new Refusal('This is a Word document. Copy the roster’s table and paste that instead.');
  }
  const inside = [...files].filter(([name]) => !/\/$|^__MACOSX|(^|\/)\./.test(name));
  const only = inside.length === 1 ? inside[0]?.[1] : undefined;
  if (!only)
    throw new Refusal(`This archive holds ${inside.length} files, and a roster holds one.`);
  if (isZip(only)) throw new Refusal('This archive holds another archive. Unpack it first.');
  return recognise(only);
}

function fromTree(value: unknown, rosterFormat: string): Found {
  if (isCatalogue(value)) {
    return { kind: 'catalogue', format: 'Warcry catalogue', entries: readCatalogue(value) };
  }
  if (isWarbandFile(value)) {
    return { kind: 'warband', format: 'Warledger warband', file: readWarbandFile(value) };
  }
  const top = isObject(value) ? value : {};
  if (isObject(top.roster)) return roster(rosterFormat, readBattleScribe(top));
  if (top.type === 'warband') return roster('Warcry Companion export', readCompanion(top));
  if ('catalogue' in top || 'gameSystem' in top) {
    throw new Refusal('This is one of BattleScribe’s data files, not a roster (.ros or .rosz).');
  }
  if (top.type === 'fighterStore' || top.type === 'battlegrounds') {
    throw new Refusal('This Warcry Companion export holds no warband. Export the warband itself.');
  }
  if ('subfactions' in top) {
    throw new Refusal('This catalogue file describes a faction. Import its fighters file instead.');
  }
  throw new Refusal(`This file holds no roster. ${READS}`);
}

function fromGrids(grids: Grid[]): Found {
  const entries = catalogueRows(grids[0]?.rows ?? []);
  if (entries) {
    return { kind: 'catalogue', format: 'Warcry catalogue', entries: readCatalogue(entries) };
  }
  if (!grids.some(({ rows }) => rows.filter((row) => row.filter(Boolean).length > 1).length > 1)) {
    throw new Refusal(`No roster was found in this. ${READS}`);
  }
  return { kind: 'spreadsheet', format: 'Spreadsheet', grids: withRearranged(grids) };
}

function roster(format: string, reading: RosterReading): Found {
  if (reading.models === 0) {
    throw new Refusal(`This ${format} has no fighters. ${reading.warnings[0] ?? ''}`.trim());
  }
  return { kind: 'roster', format, reading };
}
