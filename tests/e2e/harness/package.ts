import { execFile } from 'node:child_process';
import { globSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { extractAll } from '@electron/asar';
import config from '../../../build/electron-builder.js';
import { ROOT, type Launch, type Running } from './host.ts';
import { launchStandIn } from './stand-in.ts';

const plist = (name: string) =>
  `<plist version="1.0"><dict><key>CFBundleExecutable</key><string>${name}</string></dict></plist>`;
const bundle = (folder: string, name: string) => ({
  [`${folder}${name}.app/Contents/Info.plist`]: plist(name),
  [`${folder}${name}.app/Contents/MacOS/${name}`]: '',
  [`${folder}${name}.app/Contents/Resources/.keep`]: '',
});

/** The least that electron-builder takes for Electron. */
const PLACEHOLDERS = {
  linux: { electron: '', 'resources/.keep': '' },
  win32: { 'electron.exe': '', 'resources/.keep': '' },
  darwin: {
    ...bundle('', 'Electron'),
    ...bundle('Electron.app/Contents/Frameworks/', 'Electron Helper'),
  },
};
const FLAGS = { linux: '--linux', win32: '--win', darwin: '--mac' };

/** Packages the app round a placeholder, and extracts its asar outside the checkout. */
export async function extractedPackage(platform: string, arch: string, folder: string) {
  for (const [name, content] of Object.entries(PLACEHOLDERS[platform])) {
    mkdirSync(dirname(join(folder, 'electron', name)), { recursive: true });
    writeFileSync(join(folder, 'electron', name), content);
  }
  // Only what needs a real binary differs from the real configuration.
  const trial = {
    ...config,
    electronDist: join(folder, 'electron'),
    electronFuses: null,
    disableAsarIntegrity: true,
    directories: { ...config.directories, output: join(folder, 'out') },
    win: { ...config.win, signAndEditExecutable: false },
    mac: { ...config.mac, identity: null },
  };
  writeFileSync(join(folder, 'config.json'), JSON.stringify(trial));
  const builder = join(ROOT, 'node_modules/electron-builder/cli.js');
  const args = [FLAGS[platform], 'dir', `--${arch}`, '-c', join(folder, 'config.json')];
  await promisify(execFile)(process.execPath, [builder, ...args], {
    cwd: ROOT,
    env: { ...process.env, NO_UPDATE_NOTIFIER: '1' },
  }).catch((error) => {
    throw new Error(error.stdout + error.stderr);
  });
  const asar = join(folder, globSync('out/**/app.asar', { cwd: folder })[0]);
  extractAll(asar, join(folder, 'app'));
  return { root: join(folder, 'app'), resources: dirname(asar) };
}

let built: ReturnType<typeof extractedPackage> | undefined;

export async function launchPackage(launch: Launch): Promise<Running> {
  if (!built) {
    const folder = mkdtempSync(join(tmpdir(), 'warledger-package-'));
    process.on('exit', () => rmSync(folder, { recursive: true }));
    built = extractedPackage(process.platform, process.arch, folder);
  }
  return launchStandIn(launch, (await built).root);
}
