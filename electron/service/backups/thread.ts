import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { makeRoom } from '../garbage.ts';
import type { Job, Outcome } from './job.ts';

export async function onThread(workerData: Job): Promise<Outcome> {
  makeRoom('file');
  const thread = new Worker(new URL('backup.worker.js', import.meta.url), {
    workerData,
    resourceLimits: { maxYoungGenerationSizeMb: 6 },
  });
  const [outcome] = (await once(thread, 'message')) as [Outcome];
  // The next thread can reuse this one's memory only once it has gone.
  await thread.terminate();
  return outcome;
}
