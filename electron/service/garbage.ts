import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/**
 * Left alone, V8 lets about 100 MB of garbage gather on a machine with plenty of memory. Optimising
 * zod's long compiled checks would leave each of its compiler threads holding 10 MB more.
 */
export function collectEarly(): void {
  setFlagsFromString(
    '--semi-space-growth-factor=1 --heap-growing-percent=30 --no-incremental-marking-task --max-optimized-bytecode-size=10000',
  );
}

/**
 * For the threads, started later, that play whole seasons. Nearly all that play makes is garbage at
 * once, so they need a nursery of some size, with nothing born old, and no help from a busy core.
 */
export function readyForPlay(nurseryMb: number): void {
  setFlagsFromString(
    `--min-semi-space-size=${nurseryMb} --no-allocation-site-pretenuring --no-parallel-scavenge`,
  );
}

const BUDGET_MB = 200;
/** What heavy work may add to the service: on a large campaign's whole file, or in a forecast. */
const ADDED_MB = { file: 60, forecast: 80 };

/** Where the work might not fit, has V8 give back what earlier work has freed, in about 20 ms. */
export function makeRoom(work: keyof typeof ADDED_MB): void {
  if (process.memoryUsage.rss() / 2 ** 20 + ADDED_MB[work] <= BUDGET_MB) return;
  setFlagsFromString('--expose-gc');
  // V8 is free to ignore a flag that is set late, and no work may fail for that.
  runInNewContext("globalThis.gc?.({ type: 'major', execution: 'sync', flavor: 'last-resort' })");
}
