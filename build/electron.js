import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const ELECTRON = join(import.meta.dirname, '../node_modules/electron');

/** Electron's binary, if it has been downloaded. Importing the package would start the download. */
export function findElectron() {
  const note = join(ELECTRON, 'path.txt');
  const binary = existsSync(note) && join(ELECTRON, 'dist', readFileSync(note, 'utf8'));
  return binary && existsSync(binary) ? binary : undefined;
}

/** Chromium refuses to run as root with its sandbox on. */
export const ELECTRON_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
