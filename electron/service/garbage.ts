import { setFlagsFromString } from 'node:v8';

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
