import { once } from 'node:events';
import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Worker } from 'node:worker_threads';
import type { Job, Outcome } from './job.ts';

/** Play keeps the heap under this. An export, a restore or an upload leaves it larger. */
const MOST_HEAP_BYTES = 56 * 2 ** 20;

/** V8 keeps what heavy work has freed for a while, and a thread's memory would come on top. */
function makeRoom(): void {
  if (getHeapStatistics().total_heap_size <= MOST_HEAP_BYTES) return;
  setFlagsFromString('--expose-gc');
  runInNewContext("gc({ type: 'major', execution: 'sync', flavor: 'last-resort' })");
}

export async function onThread(workerData: Job): Promise<Outcome> {
  makeRoom();
  const thread = new Worker(new URL('backup.worker.js', import.meta.url), {
    workerData,
    resourceLimits: { maxYoungGenerationSizeMb: 6 },
  });
  const [outcome] = (await once(thread, 'message')) as [Outcome];
  // The next thread can reuse this one's memory only once it has gone.
  await thread.terminate();
  return outcome;
}
