import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { Refusal } from '../engine/refusal.ts';
import { refuseOverpacked } from './limits.ts';

/** Deflate expands at most about 1,000 times, so one push yields at most 16 MB. */
const PUSH = 16 * 1024;

/** The files of an archive. Sizes are counted as they unpack, since the directory can lie. */
export function unpack(bytes: Uint8Array): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  let [stated, unpacked, entries, begun] = [0, 0, 0, 0];
  const stream = new Unzip((file) => {
    refuseOverpacked(unpacked, ++begun);
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      refuseOverpacked((unpacked += chunk.length), entries);
      chunks.push(chunk);
      if (final) files.set(file.name, joined(chunks));
    };
    file.start();
  });
  stream.register(UnzipInflate);
  try {
    unzipSync(bytes, {
      filter({ originalSize }) {
        refuseOverpacked((stated += originalSize), ++entries);
        return false;
      },
    });
    for (let at = 0; at < bytes.length; at += PUSH) {
      stream.push(bytes.subarray(at, at + PUSH), at + PUSH >= bytes.length);
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('This archive is damaged, cut short or locked with a password.');
  }
  return files;
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}
