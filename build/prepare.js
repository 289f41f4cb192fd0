import { cpSync, existsSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import bundle, { ROOT } from './bundle.js';

// `npm pack` and a global install both come here without having installed anything.
if (!existsSync(join(ROOT, 'node_modules/vite'))) await import('./setup.js');
bundle();

// `npm install --global <git URL>` prepares its temporary clone with an inner install that is global
// too. That one replaces the package's folder, and the dependencies already unpacked there, with a
// link to the clone, which npm then deletes. This puts the folder and its dependencies back.
const { npm_config_global_prefix: prefix = '', _PACOTE_NO_PREPARE_: isInnerInstall } = process.env;
const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/warledger');
const isLinkedHere = existsSync(installed) && realpathSync(installed) === ROOT;

if (isLinkedHere && basename(ROOT).startsWith('git-clone') && !isInnerInstall) {
  unlinkSync(installed);
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'));
  for (const [path, { dev }] of Object.entries(packages)) {
    if (path && !dev) cpSync(join(ROOT, path), join(installed, path), { recursive: true });
  }
}
