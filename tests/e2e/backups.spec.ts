import { spawnSync } from 'node:child_process';
import { globSync, mkdirSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from './harness/browser.ts';
import { expect, test, type App } from './harness/index.ts';

const rail = (app: App) => app.page.getByRole('navigation', { name: 'Campaign' });

/** A campaign with one warband, on the Backups screen, once it has backed itself up. */
async function backedUp(app: App): Promise<string> {
  await app.call('createCampaign', { name: 'Winter', game: 'warcry' });
  await app.call('foundWarband', { name: 'Ash Wolves' });
  await app.restart();
  await app.go('#/backups');
  await expect(
    app.page.getByRole('row', { name: /Ash Wolves is founded.*Verified/ }),
  ).toBeVisible();
  return (await app.call('start')).open;
}

test('a backup is previewed and restored, and what it replaced comes back @hosts', async ({
  app,
  page,
}) => {
  await backedUp(app);
  await app.call('foundWarband', { name: 'Bone Crows' });
  const restore = async (row: RegExp, told: string) => {
    await page.getByRole('row', { name: row }).getByRole('button').click();
    await expect(page.getByRole('dialog')).toContainText(told);
    await app.expectAccessible();
    await page.getByRole('button', { name: 'Restore', exact: true }).click();
  };
  await restore(/Ash Wolves is founded/, 'Bone Crows is founded');
  await expect(page.getByRole('row', { name: /Before a restore/ })).toBeVisible();
  await expect(rail(app)).not.toContainText('Bone Crows');
  await app.expectAccessible();
  await restore(/Before a restore/, 'been restored');
  await expect(rail(app)).toContainText('Bone Crows');
});

test('a second folder gets each backup, and the last changes on quitting', async ({
  app,
  page,
}) => {
  test.skip(process.platform === 'win32', 'A process there can only be killed.');
  const stick = join(app.folder, 'stick');
  mkdirSync(stick);
  await backedUp(app);
  await page.getByRole('button', { name: 'Choose a folder' }).click();
  await page.getByLabel('full path').fill(stick);
  await page.getByRole('button', { name: 'Use this folder' }).click();
  await expect(page.getByText('Last reached')).toBeVisible();
  await app.call('foundWarband', { name: 'Bone Crows' });
  await app.quit();
  expect(globSync('**/*.warledger', { cwd: stick })).toHaveLength(2);

  rmSync(stick, { recursive: true });
  await app.start();
  await app.go('#/backups');
  await expect(page.getByText(/Is the stick in\?\s+Last reached/)).toBeVisible();
});

test('a truncated file is refused untouched, and its backup is offered', async ({ app, page }) => {
  const file = await backedUp(app);
  await app.quit();
  truncateSync(file, 10_000);
  const before = readFileSync(file);

  const env = { ...process.env, WARLEDGER_DATA: join(app.folder, 'data') };
  for (const command of ['verify', 'export', 'serve']) {
    const options = { env, encoding: 'utf8', timeout: 60_000 } as const;
    expect(spawnSync(process.execPath, [CLI, command, file], options)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^.* is cut short.* good backup is .*\.warledger\n$/),
    });
  }
  await app.start();
  await expect(page.getByRole('alert')).toContainText('is cut short');
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Open the backup' }).click();
  await expect(rail(app)).toContainText('Ash Wolves');
  expect(readFileSync(file).equals(before)).toBe(true);
});
