import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** Work on a large campaign's whole file adds up to 60 MB, and the service should stay under 200. */
const MOST_RESIDENT_BYTES = 140 * 2 ** 20;

/** Before such work, has V8 give back what earlier work has freed. It takes about 20 ms. */
export function makeRoom(): void {
  if (process.memoryUsage.rss() <= MOST_RESIDENT_BYTES) return;
  setFlagsFromString('--expose-gc');
  // V8 is free to ignore a flag that is set late, and no backup may fail for that.
  runInNewContext("globalThis.gc?.({ type: 'major', execution: 'sync', flavor: 'last-resort' })");
}
