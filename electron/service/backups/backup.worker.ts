import { constants, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import type { Job } from './job.ts';

const job = workerData as Job;

// Only Linux gives each thread a priority of its own. Elsewhere this would slow the whole app.
if (process.platform === 'linux' && job.reason !== 'asked')
  setPriority(constants.priority.PRIORITY_LOW);

const { backUp } = await import('./job.ts');
parentPort?.postMessage(backUp(job));
