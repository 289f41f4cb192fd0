import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { App } from '../e2e/harness/app.ts';
import { launchBrowser } from '../e2e/harness/browser.ts';
import { launchStandIn } from '../e2e/harness/stand-in.ts';
import { memoryWatch, peakMegabytes } from './command-line.ts';

export const HOSTS = { browser: launchBrowser, desktop: launchStandIn };

export async function probedContext(chromium) {
  const context = await chromium.newContext({ viewport: { width: 1366, height: 768 } });
  await context.addInitScript({ path: join(import.meta.dirname, 'probe.js') });
  return context;
}

/** Runs one of the probe's functions in the page. */
export const probe = (app: App, name: string, ...parts) =>
  app.page.evaluate((sent) => window.probe[sent.name](...sent.parts), { name, parts });

/** A call's value, and how long the page waited for it. */
export async function timedCall(app: App, name, input?) {
  await probe(app, 'idle');
  return app.timed(name, input);
}

/** Starts the app on a copy of a campaign for `work`, and gives the service's peak memory. */
export async function withApp({ chromium, host, folder, file, seed }, work): Promise<number> {
  const own = mkdtempSync(join(folder, 'app-'));
  const copy = join(own, 'campaign.warledger');
  copyFileSync(file, copy);
  const context = await probedContext(chromium);
  const launch = (given) => HOSTS[host]({ ...given, env: { ...given.env, ...memoryWatch(own) } });
  const app = new App(launch, context, own, seed);
  await app.start(copy);
  try {
    await probe(app, 'idle');
    await work(app);
    if (app.faults.length) throw new Error(app.faults.join('\n'));
  } finally {
    await app.quit();
    await context.close();
  }
  const megabytes = peakMegabytes(own);
  rmSync(own, { recursive: true });
  return megabytes;
}
