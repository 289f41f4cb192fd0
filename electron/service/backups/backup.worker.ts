import { constants, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import type { Job } from './job.ts';

// Only Linux gives each thread a priority of its own. Elsewhere this would slow the whole app.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);

const { backUp } = await import('./job.ts');
parentPort?.postMessage(backUp(workerData as Job));
