// Runs before anything is installed, on whatever Node the computer has.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';

const root = realpathSync(join(import.meta.dirname, '..'));
const modules = join(root, 'node_modules');
const manifest = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

const { dependencies, devDependencies } = manifest(root);
const isInstalled = ([name, version]) =>
  existsSync(join(modules, name, 'package.json')) &&
  manifest(join(modules, name)).version === version;
// A node_modules that is a link belongs to another checkout, and `npm ci` would empty it.
const isLinked = existsSync(modules) && realpathSync(modules) !== modules;
const isComplete = Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled);

// npm runs the `prepare` script at the end of its own install, which must not start another.
if (!isLinked && !isComplete && process.env.npm_command !== 'ci') {
  console.error('Installing what Warledger needs. This happens once.');
  const command = 'npm ci --global=false --include=dev --no-audit --no-fund --loglevel=error';
  const { status } = spawnSync(command, {
    cwd: root,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(1);
}
