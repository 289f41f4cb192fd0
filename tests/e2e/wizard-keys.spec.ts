import { expect, test } from './harness/index.ts';
import { Player } from './verbs.ts';

/** At the hiring of a new Reikland warband. */
async function hiring(app) {
  await app.call('createCampaign', { name: 'Winter', game: 'mordheim' });
  await app.go('#/tonight');
  const player = new Player(app.page);
  await player.found('Lanterns');
  await player.question('type').getByRole('radio', { name: 'Reikland' }).check();
  await player.proceed();
  return player;
}

test('Enter after a click on + continues, and hires nobody more', async ({ app, page }) => {
  const player = await hiring(app);
  await player.question('recruits').getByRole('spinbutton', { name: 'Warrior' }).fill('2');
  await page.getByRole('button', { name: 'One more: Champion' }).click();
  await player.leaveScreen(() => page.keyboard.press('Enter'));
  await expect(player.question('name/').filter({ hasText: 'Champion' })).toHaveCount(1);
});

test('Ctrl+Z takes an answer back from a field that was filled in for the player', async ({
  app,
  page,
}) => {
  const player = await hiring(app);
  await player.question('recruits').getByRole('spinbutton', { name: 'Warrior' }).fill('2');
  await player.proceed();
  const name = player.question('name/').first().getByRole('textbox');
  await expect(name).toBeFocused();
  await expect(name).not.toHaveValue('');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(player.question('recruits')).toBeVisible();
});
