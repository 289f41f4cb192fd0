import { _electron } from '@playwright/test';
import { ELECTRON_FLAGS, findElectron } from '../../../build/electron.js';
import { ended, ROOT, type Launch, type Running } from './host.ts';

export async function launchElectron({ env, file, watch }: Launch): Promise<Running> {
  const electron = await _electron.launch({
    executablePath: findElectron(),
    args: [ROOT, ...ELECTRON_FLAGS, ...(file ? [file] : [])],
    env,
  });
  const [page, child] = [await electron.firstWindow(), electron.process()];
  watch(page);
  await page.waitForURL(/^warledger:/);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  // On Windows the child is a shell around the app, so the app is asked for its own id.
  const pid = await electron.evaluate(() => process.pid);
  return {
    page,
    address: page.url().replace(/#.*/, ''),
    inMain: (work, value) => electron.evaluate(work, value),
    quit: () => electron.close(),
    kill: () => ended(child, () => process.kill(pid, 'SIGKILL')),
  };
}
