import { Refusal } from '../engine/refusal.ts';

const MB = 1024 * 1024;

export const LIMITS = {
  bytes: 20 * MB,
  unpackedBytes: 40 * MB,
  zipEntries: 1000,
  nesting: 64,
  rows: 10_000,
  columns: 702,
  models: 500,
  catalogueEntries: 20_000,
} as const;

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

export function refuseOvernested(depth: number): void {
  if (depth > LIMITS.nesting) {
    throw new Refusal(`This file nests more than ${LIMITS.nesting} deep, which no roster does.`);
  }
}

export function refuseOversizeSheet(rows: number, columns: number): void {
  if (rows > LIMITS.rows || columns > LIMITS.columns) {
    throw new Refusal(
      `This spreadsheet has over ${LIMITS.rows} rows or ${LIMITS.columns} columns. Copy the roster’s cells and paste those instead.`,
    );
  }
}

export function refuseCrowd(models: number): void {
  if (models > LIMITS.models) {
    throw new Refusal(`This roster has ${models} models, and ${LIMITS.models} is the most.`);
  }
}
