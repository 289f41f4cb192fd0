import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { Refusal } from '#shared/engine/refusal.ts';

const CAUSES: Partial<Record<string, string>> = {
  EEXIST: 'it exists already',
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EISDIR: 'it is a folder',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EIO: 'the disk has failed, or was pulled out',
  EROFS: 'the disk is read-only',
  EACCES: 'you may not write there',
  EPERM: 'you may not write there, or another program has it open',
  EBUSY: 'another program has it open',
};

export function cannotSave(path: string, error: unknown): Refusal {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new Refusal(`${path} could not be saved: ${CAUSES[code] ?? message}.`, { code: 'disk' });
}

/** Whatever goes wrong, the path holds either what it held before or all of the new content. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  const part = `${path}.${process.pid}.part`;
  try {
    try {
      writeFileSync(part, content, { flush: true });
      renameSync(part, path);
    } finally {
      rmSync(part, { force: true });
    }
  } catch (error) {
    throw cannotSave(path, error);
  }
}
