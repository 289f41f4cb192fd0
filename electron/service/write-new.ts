import { writeFileSync } from 'node:fs';
import { cannotSave } from './write-whole.ts';

/** Never takes the place of a file. */
export function writeNew(path: string, content: string | Uint8Array): void {
  try {
    writeFileSync(path, content, { flag: 'wx' });
  } catch (error) {
    throw cannotSave(path, error);
  }
}
