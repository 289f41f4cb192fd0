import { expect, test } from './harness/index.ts';

test('free rolls are logged, and one taken back stays in the log', async ({ app, page }) => {
  await app.call('createCampaign', { name: 'Tuesdays', game: 'warcry' });
  await app.go('#/tonight');
  await page.getByRole('button', { name: 'Dice log' }).click();
  await expect(page.getByText('No dice yet')).toBeVisible();

  await page.getByLabel('Roll for').fill('Who sets up');
  await page.getByRole('combobox', { name: 'Dice' }).fill('D66');
  await page.getByLabel('Real dice').fill('19');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('cannot show 9');
  await page.getByLabel('Real dice').fill('15');
  await page.keyboard.press('Enter');

  const roll = page.locator('[data-roll]');
  await expect(roll).toContainText(/Who sets up.*15.*Typed/s);
  await expect(roll.getByRole('img', { name: 'Dice: 1, 5' })).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(roll).toContainText('Taken back');
  await app.expectAccessible();
});

test('the log is read a window at a time, and filters', async ({ app, page }) => {
  await app.call('openSample', { game: 'warcry' });
  const { total } = await app.call('diceLog');
  await app.go('#/dice');
  const log = page.getByRole('region', { name: 'Rolls' });
  await expect(log.locator('[data-roll]').first()).toHaveAttribute('data-roll', String(total));
  await app.expectAccessible();

  await log.evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect(log.locator('[data-roll="1"]')).toBeVisible();
  expect(await log.locator('[data-roll]').count()).toBeLessThan(50);

  const { rolls } = await app.call('diceLog', { limit: 1000 });
  const { warband, subject, table } = rolls.find((roll) => roll.subject && roll.table);
  await page.getByRole('combobox', { name: 'Warband' }).selectOption(warband);
  await page.getByRole('combobox', { name: 'Fighter' }).selectOption(subject);
  await page.getByRole('combobox', { name: 'Table' }).selectOption(table);
  await expect(log.locator('[data-roll]')).toHaveCount(
    rolls.filter((roll) => roll.subject === subject && roll.table === table).length,
  );
  await expect(
    page.getByRole('region', { name: 'Luck' }).getByRole('button', { pressed: true }),
  ).toHaveCount(1);
});
