import { rmSync, writeFileSync } from 'node:fs';
import { cannotSave } from './write-whole.ts';

/** Never takes the place of a file. */
export function writeNew(path: string, content: string | Uint8Array): void {
  try {
    writeFileSync(path, content, { flag: 'wx' });
    // SQLite would roll the journal of a deleted file of this name back into the new one.
    rmSync(`${path}-journal`, { force: true });
  } catch (error) {
    throw cannotSave(path, error);
  }
}
