import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '..');
const STAMP = join(ROOT, 'dist/sources.sha1');

function fingerprint() {
  const inside = (folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(folder, file));
  const files = [
    ...['shared', 'electron', 'renderer', 'docs', 'build']
      .filter((folder) => existsSync(join(ROOT, folder)))
      .flatMap(inside),
    'package.json',
  ];
  const hash = createHash('sha1');
  for (const file of files.filter((name) => !name.endsWith('.tsbuildinfo')).sort()) {
    const stats = statSync(join(ROOT, file));
    if (stats.isFile()) hash.update(`${file} ${stats.size} ${stats.mtimeMs}\n`);
  }
  return hash.digest('hex');
}

/** Builds if the build is missing or stale. Standard output is left to the command that follows. */
export default function bundle() {
  const sources = fingerprint();
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === sources) return;
  rmSync(STAMP, { force: true });
  const vite = join(ROOT, 'node_modules/vite/bin/vite.js');
  const { status } = spawnSync(process.execPath, [vite, 'build', '-c', 'build/vite.config.ts'], {
    cwd: ROOT,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(1);
  writeFileSync(STAMP, sources);
}

if (import.meta.main) bundle();
