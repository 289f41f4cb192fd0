// `npm install --global <git URL>` prepares its temporary clone with an inner install that is global
// too. That one installs nothing in the clone. It also replaces the package's folder, and the
// dependencies already unpacked there, with a link to the clone, which npm then deletes. This
// makes up for both.
import { cpSync, existsSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import bundle, { ROOT } from './bundle.js';

const { npm_config_global_prefix: prefix = '', _PACOTE_NO_PREPARE_: isInnerInstall } = process.env;
const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/warledger');

if (basename(ROOT).startsWith('git-clone')) {
  await import('./setup.js');
  if (!isInnerInstall && existsSync(installed) && realpathSync(installed) === ROOT) {
    unlinkSync(installed);
    const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'));
    for (const [path, { dev }] of Object.entries(packages)) {
      if (path && !dev) cpSync(join(ROOT, path), join(installed, path), { recursive: true });
    }
  }
}
bundle();
