import { once } from 'node:events';
import { createServer } from 'node:http';
import type { App } from '../e2e/harness/app.ts';
import { probe, timedCall } from './window.ts';

const [LOADS, ROSTERS, ACTS] = [3, 7, 20];
const SCREENS = ['standings', 'history', 'chronicle', 'dice', 'club', 'rules', 'battle', 'tonight'];

export const percentile = (values: number[], percent: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];

async function loadTime(page, address: string): Promise<number> {
  const times = [];
  for (let load = 0; load < LOADS; load++) {
    await page.goto('about:blank');
    await page.goto(address, { waitUntil: 'commit' });
    times.push(await page.evaluate(() => window.probe.loaded));
  }
  return percentile(times, 50);
}

async function blankTime(app: App): Promise<number> {
  const server = createServer((_, response) => response.end('<!doctype html><p id="blank">Blank'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const page = await app.page.context().newPage();
  const time = await loadTime(page, `http://127.0.0.1:${server.address().port}/`);
  await page.close();
  server.close();
  return time;
}

async function measureLoading(app: App, note): Promise<void> {
  note('firstLoad', await app.page.evaluate(() => window.probe.loaded));
  note('firstTonight', await app.page.evaluate(() => window.probe.settled));
  note('script', (await probe(app, 'scriptBytes')) / 1000);
  const blank = await blankTime(app);
  const load = await loadTime(app.page, app.address);
  note('load', load);
  note('loadOverBlank', load / blank);
  await probe(app, 'idle');
}

/** Plays whatever the warband owes, in the wizard. Gives the time of each answer. */
async function playOwed(app: App, warband: string) {
  const answers = [];
  for (;;) {
    const [owed] = (await app.call('warband', { id: warband })).owed;
    if (!owed) return answers;
    const run = owed.run ?? (await app.call('startRun', { warband, sequence: owed.sequence }));
    await probe(app, 'open', `#/warband/${warband}`);
    await probe(app, 'open', `#/run/${run}`);
    const played = await probe(app, 'playOn');
    answers.push(...played);
    await probe(app, 'open', '#/help');
    if (!played.length) return answers;
  }
}

async function measureBattles(app: App, ids: string[], note) {
  const [answers, records] = [[], []];
  const { game } = await app.call('overview');
  const visitors = game.foe ? [] : [{ warband: null, name: 'Visitor', result: 'loss' }];
  for (const warband of ids) {
    if (answers.length >= ACTS) break;
    answers.push(...(await playOwed(app, warband)));
    if ((await app.call('warband', { id: warband })).owed.length) continue;
    const sides = [{ warband, result: 'win' }, ...visitors];
    records.push((await timedCall(app, 'recordBattle', { sides, override: 'Benchmark' })).ms);
    answers.push(...(await playOwed(app, warband)));
  }
  note('recordBattle', percentile(records, 50));
  return answers;
}

/** What an organiser and the players do on a club night. */
export async function measureNight(app: App, note): Promise<void> {
  await measureLoading(app, note);
  for (const screen of SCREENS) note(screen, await probe(app, 'open', `#/${screen}`));

  const { warbands } = await app.call('overview');
  const ids = warbands.filter(({ status }) => status === 'active').map(({ id }) => id);
  const rosters = [];
  for (const id of ids.slice(0, ROSTERS)) rosters.push(await probe(app, 'open', `#/warband/${id}`));
  note('roster', percentile(rosters, 50));

  const edits = [];
  for (let edit = 0; edit < ACTS; edit++) edits.push(await probe(app, 'edit', edit % 2 ? -1 : 1));
  note('undo', (await timedCall(app, 'undo')).ms);
  note('find', (await timedCall(app, 'findFighters', { text: 'no such name' })).ms);
  note('nextRound', (await timedCall(app, 'nextRound')).ms);
  await probe(app, 'open', '#/help');
  const answers = await measureBattles(app, ids, note);

  const slowest = (acts) =>
    percentile(
      acts.map(({ ms }) => ms),
      95,
    );
  note('edit', slowest(edits));
  note('answer', slowest(answers));
  const acts = [...edits, ...answers];
  note('feedback', (100 * acts.filter(({ feedback }) => feedback).length) / acts.length);
}
