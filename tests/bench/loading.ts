import { once } from 'node:events';
import { createServer } from 'node:http';
import type { App } from '../e2e/harness/app.ts';
import { median, repeated } from './averages.ts';
import { probe, probedContext } from './window.ts';

const LOADS = 15;
/** Long enough for the browser to have finished with the page before, and with the new tab. */
const REST_MS = 400;

async function load(page, address: string): Promise<number> {
  await page.goto('about:blank');
  await page.waitForTimeout(REST_MS);
  await page.goto(address, { waitUntil: 'commit' });
  return page.evaluate(() => window.probe.loaded);
}

/** In a profile that has never seen the address. `then` may look at the page afterwards. */
async function firstLoad(app: App, address: string, then?): Promise<number> {
  const context = await probedContext(app.page.context().browser());
  const page = await context.newPage();
  const time = await load(page, address);
  await then?.(page);
  await context.close();
  return time;
}

async function measureFirstLoads(app: App, blank: string, note): Promise<void> {
  const [own, blanks, tonight] = [[], [], []];
  const settle = async (page) => tonight.push(await page.evaluate(() => window.probe.settled));
  for (let turn = 0; turn < LOADS; turn++) {
    own.push(await firstLoad(app, app.address, settle));
    blanks.push(await firstLoad(app, blank));
  }
  note('firstLoad', median(own));
  note('firstOverBlank', median(own) / median(blanks));
  note('firstTonight', median(tonight));
}

export async function measureLoading(app: App, host: string, note): Promise<void> {
  note('script', (await probe(app, 'scriptBytes')) / 1000);
  const server = createServer((_, response) => response.end('<!doctype html><p id="blank">Blank'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const blank = `http://127.0.0.1:${server.address().port}/`;
  // The stand-in has only its one window.
  if (host === 'browser') await measureFirstLoads(app, blank, note);

  const page = await app.page.context().newPage();
  const blankTime = await repeated(LOADS, () => load(page, blank));
  await page.close();
  server.close();
  const time = await repeated(LOADS, () => load(app.page, app.address));
  note('load', time);
  note('loadOverBlank', time / blankTime);
  await probe(app, 'idle');
}
