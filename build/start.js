import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import bundle, { ROOT } from './bundle.js';
import { ELECTRON, ELECTRON_FLAGS, findElectron } from './electron.js';

const DOWNLOAD_MS = 600_000;
/** A failure later than this is not a failure to start. */
const STARTING_MS = 15_000;

/** Gives null if the program succeeds, and otherwise the line of its output that says why not. */
async function failureOf(program, args, options) {
  const child = spawn(program, args, { stdio: ['ignore', 'inherit', 'pipe'], ...options });
  let said = '';
  child.stderr.on('data', (text) => (said = (said + text).slice(-10_000)));
  const [code, signal] = await once(child, 'close').catch((error) => [error.code]);
  if (code === 0) return null;
  const line = said.split('\n').find((text) => /error|fatal/i.test(text));
  return line?.replace(/^\[.*?\]\s*/, '').trim() ?? `it stopped with ${signal ?? code}`;
}

/** Runs the desktop app until it is closed, or says why it cannot. */
async function runDesktop(args) {
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  if (process.platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY) {
    return 'There is no display for a desktop window';
  }
  if (!findElectron()) {
    console.error('Downloading Electron. This happens once.');
    const installer = [join(ELECTRON, 'install.js')];
    const failure = await failureOf(process.execPath, installer, { timeout: DOWNLOAD_MS });
    if (failure) return `Electron could not be downloaded (${failure})`;
  }
  const started = Date.now();
  const failure = await failureOf(findElectron(), [ROOT, ...ELECTRON_FLAGS, ...args], { env });
  if (!failure) return null;
  if (Date.now() - started < STARTING_MS) return `Electron could not be started (${failure})`;
  console.error(`Warledger stopped: ${failure}`);
  process.exit(1);
}

bundle();
process.chdir(process.env.INIT_CWD ?? '.');
const obstacle = await runDesktop(process.argv.slice(2));
if (obstacle) {
  console.error(`${obstacle}, so Warledger will run in your browser instead.`);
  process.argv.splice(2, 0, 'serve');
  await import('../dist/node/cli.js');
}
