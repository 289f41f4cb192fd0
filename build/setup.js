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

if (!isLinked && !Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.error('Installing what Warledger needs. This happens once.');
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund --loglevel=error', {
    cwd: root,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(1);
}
