import { Refusal } from '../engine/refusal.ts';

const MB = 1024 * 1024;

export const LIMITS = {
  bytes: 20 * MB,
  unpackedBytes: 40 * MB,
  zipEntries: 1000,
  nesting: 64,
  /** Objects and lists in JSON, or elements in XML. */
  nodes: 100_000,
  cells: 300_000,
  rows: 10_000,
  columns: 702,
  models: 500,
  catalogueEntries: 10_000,
} as const;

/** A call in the browser has room for the largest file, in base 64. */
export const MOST_CALL_MB = 32;

export function refuseOversize(bytes: number): void {
  if (bytes > LIMITS.bytes) {
    throw new Refusal(`This file is over ${LIMITS.bytes / MB} MB, far more than any roster needs.`);
  }
}

export function refuseOverpacked(bytes: number, entries: number): void {
  if (bytes > LIMITS.unpackedBytes || entries > LIMITS.zipEntries) {
    throw new Refusal(
      `This archive unpacks to over ${LIMITS.unpackedBytes / MB} MB or ${LIMITS.zipEntries} files, far more than any roster needs.`,
    );
  }
}

export function refuseOvergrown(depth: number, nodes: number): void {
  if (nodes > LIMITS.nodes) {
    throw new Refusal(`This file has over ${LIMITS.nodes} parts, far more than any roster needs.`);
  }
  if (depth > LIMITS.nesting) {
    throw new Refusal(`This file nests more than ${LIMITS.nesting} deep, which no roster does.`);
  }
}

export function refuseOversizeSheet(rows: number, columns: number, cells = rows * columns): void {
  if (rows > LIMITS.rows || columns > LIMITS.columns || cells > LIMITS.cells) {
    throw new Refusal(
      `This spreadsheet has over ${LIMITS.rows} rows, ${LIMITS.columns} columns or ${LIMITS.cells} cells. Copy the roster’s cells and paste those instead.`,
    );
  }
}

export function refuseCrowd(models: number): void {
  if (models > LIMITS.models) {
    throw new Refusal(`This roster has ${models} models, and ${LIMITS.models} is the most.`);
  }
}
