import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { CLI } from './harness/browser.ts';
import { expect, test } from './harness/index.ts';

const WARBANDS = 100;

test('every warband of a large club can be reached, in each list', async ({ app, page }) => {
  const file = join(app.folder, 'large.warledger');
  const simulate = `simulate --game warcry --warbands ${WARBANDS} --rounds 1 --seed 1 --out`;
  execFileSync(process.execPath, [CLI, ...simulate.split(' '), file], { stdio: 'ignore' });
  await app.restart({ file });
  const { warbands } = await app.call('overview');
  const inRail = ({ name }) =>
    page.getByRole('navigation').getByRole('link', { name, exact: true });
  const last = warbands.at(-1);

  await test.step('the rail follows the warband in view, and the Tab key', async () => {
    await app.go(`#/warband/${last.id}`);
    await expect(inRail(last)).toBeInViewport();
    await app.go('#/tonight');
    await inRail(warbands[0]).focus();
    for (const warband of warbands.slice(1)) {
      await expect(inRail(warband)).toBeAttached();
      await page.keyboard.press('Tab');
    }
    await expect(inRail(last)).toBeFocused();
  });

  const rows = page.getByRole('table', { name: 'Standings' }).locator('tbody tr');
  await test.step('a table is drawn to its end when scrolled', async () => {
    await app.go('#/standings');
    await rows.nth(39).scrollIntoViewIfNeeded();
    await expect(rows).toHaveCount(WARBANDS);
  });

  await test.step('and when the page is searched', async () => {
    await app.go('#/standings');
    await rows.first().waitFor();
    await page.keyboard.press('ControlOrMeta+f');
    await expect(rows).toHaveCount(WARBANDS);
  });

  await test.step('a picker shows its choice, and lists them all once it is reached', async () => {
    await app.go(`#/dice?warband=${last.id}`);
    const picker = page.getByRole('combobox', { name: /^Warband/ });
    await expect(picker).toHaveValue(last.id);
    await picker.focus();
    await expect(picker.getByRole('option')).toHaveCount(WARBANDS + 1);
  });
});
