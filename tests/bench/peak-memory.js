import { readFileSync, writeFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

/** In kB. On Linux, `maxRSS` would start from the size of the process that spawned this one. */
const peak = () =>
  process.platform === 'linux'
    ? /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]
    : String(process.resourceUsage().maxRSS);

if (isMainThread) process.on('exit', () => writeFileSync(process.env.PEAK_LOG, peak()));
