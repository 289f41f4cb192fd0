import { setFlagsFromString } from 'node:v8';

/** Left alone, V8 lets about 100 MB of garbage gather on a machine with plenty of memory. */
export function collectEarly(): void {
  setFlagsFromString(
    '--semi-space-growth-factor=1 --heap-growing-percent=30 --no-incremental-marking-task',
  );
}
