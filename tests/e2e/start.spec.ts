import { copyFileSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { GAMES } from '#shared/games/index.ts';
import { expect, test, type App } from './harness/index.ts';

const rail = (app: App) => app.page.getByRole('navigation', { name: 'Campaign' });

async function create(app: App, name: string): Promise<string> {
  await app.call('createCampaign', { name, game: 'warcry' });
  return (await app.call('start')).open;
}

test('a new campaign is there after quitting, and after a kill @hosts', async ({ app, page }) => {
  await expect(page.getByRole('button', { name: 'Warcry sample' })).toBeVisible();
  await app.expectAccessible();
  await page.getByRole('button', { name: 'New campaign' }).click();
  await page.getByLabel('Name').fill('Ashes & <b>Embers</b>');
  await page.getByRole('radio', { name: 'Warcry' }).check();
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Create' }).click();
  await expect(rail(app)).toContainText('Ashes & <b>Embers</b>');

  for (const kill of [false, true]) {
    await app.restart({ kill });
    await expect(rail(app)).toContainText('Ashes & <b>Embers</b>');
  }
});

for (const game of GAMES) {
  test(`the ${game.name} sample opens in one click, in mid-campaign`, async ({ app, page }) => {
    await page.getByRole('button', { name: `${game.name} sample` }).click();
    await expect(rail(app)).toContainText(`${game.name} · Round 5`);
    const { warbands, runs } = await app.call('overview');
    expect(warbands.length).toBeGreaterThanOrEqual(game.cooperative ? 1 : 8);
    expect(runs.length).toBeGreaterThan(0);
  });
}

test('no name overwrites a file or leaves the folder', async ({ app }) => {
  const names = ['Winter', 'Winter', '../../Winter', 'CON', '???', '冬'.repeat(80)];
  const files = [];
  for (const name of names) files.push(await create(app, name));
  expect(files.map((file) => basename(file, '.warledger'))).toEqual([
    'Winter',
    'Winter 2',
    'Winter 3',
    'Campaign CON',
    'Campaign',
    '冬'.repeat(50),
  ]);
  expect(new Set(files.map(dirname))).toEqual(new Set([join(app.folder, 'data/campaigns')]));
});

test('recent campaigns open, and leave the list without losing their file', async ({
  app,
  page,
}) => {
  await create(app, 'Spring');
  await create(app, 'Autumn');
  await app.go('#/');
  await page.getByRole('button', { name: 'Take Autumn off this list' }).click();
  await expect(page.getByRole('button', { name: /^Autumn/ })).toBeHidden();
  await app.expectAccessible();
  await page.getByRole('button', { name: /^Spring/ }).click();
  await expect(rail(app)).toContainText('Spring');

  await app.go('#/');
  await page.getByRole('button', { name: 'Open a campaign' }).click();
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Autumn.warledger' }).click();
  await expect(rail(app)).toContainText('Autumn');
});

test('a downloaded campaign uploads beside the first', async ({ app, page }) => {
  const first = await create(app, 'Spring');
  await app.call('foundWarband', { name: 'Ash Wolves' });
  await app.go('#/');
  const copy = await app.saved(() => page.getByRole('button', { name: 'Download a copy' }).click());
  const before = readFileSync(first);

  await page.getByRole('button', { name: 'Open a campaign' }).click();
  await page.getByLabel('Upload a campaign file').setInputFiles({
    name: 'Spring.warledger',
    mimeType: 'application/octet-stream',
    buffer: readFileSync(copy),
  });
  await expect(rail(app)).toContainText('Ash Wolves');
  expect(basename((await app.call('start')).open)).toBe('Spring 2.warledger');
  expect(readFileSync(first).equals(before)).toBe(true);
});

test('an upload that is no campaign is refused, and not kept', async ({ app, page }) => {
  const file = join(app.folder, 'Shopping.warledger');
  writeFileSync(file, 'Glue, dice, more dice.'.repeat(100));
  await page.getByRole('button', { name: 'Open a campaign' }).click();
  await page.getByLabel('Upload a campaign file').setInputFiles(file);
  await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible();
  expect(await app.call('start')).toMatchObject({ files: [], recent: [], open: null });
});

test('a campaign on a stick that has gone is explained, and opens when it is back', async ({
  app,
  page,
}) => {
  const stick = join(app.folder, 'On the stick.warledger');
  copyFileSync(await create(app, 'Spring'), stick);
  await app.restart({ file: stick });
  await expect(rail(app)).toContainText('Spring');
  await app.quit();

  renameSync(stick, `${stick}.away`);
  await app.start();
  await expect(page.getByRole('alert')).toContainText('could not be opened');
  await expect(page.getByText('File not found')).toBeVisible();
  renameSync(`${stick}.away`, stick);
  await page.getByRole('button', { name: /On the stick/ }).click();
  await expect(rail(app)).toContainText('Spring');
});

test('a spoilt list of campaigns costs no campaign', async ({ app }) => {
  const file = await create(app, 'Spring');
  await app.quit();
  writeFileSync(join(app.folder, 'data/recent.json'), '{"recent": [nul');
  await app.start();
  expect(await app.call('start')).toMatchObject({ recent: [], files: [file] });
});

test('an unexpected error in the page reaches the log that Help opens', async ({ app, page }) => {
  await page.getByRole('link', { name: 'Help' }).click();
  await page.waitForLoadState('networkidle');
  await page.evaluate(() => reportError(new Error('The ink ran dry')));
  await expect.poll(async () => (await app.call('errorLog')).text).toContain('The ink ran dry');
  await page.getByRole('link', { name: 'Error log' }).click();
  await expect(page.getByText('The ink ran dry').last()).toBeVisible();
  await app.expectAccessible();
  expect(app.faults.splice(0)).toHaveLength(1);
});
