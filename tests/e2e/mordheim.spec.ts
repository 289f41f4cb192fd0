import { expect, test } from './harness/index.ts';
import { Player } from './verbs.ts';

async function found(player, name, type, hired, leader) {
  await player.found(name);
  await player.question('type').getByRole('radio', { name: type }).check();
  await player.proceed();
  for (const [unit, count] of Object.entries(hired)) {
    await player.question('recruits').getByRole('spinbutton', { name: unit }).fill(String(count));
  }
  await player.proceed();
  await player.question('name/').first().getByRole('textbox').fill(leader);
  await player.proceed();
  await player.act(leader);
  await player.question('buy').getByRole('spinbutton', { name: 'Sword' }).fill('1');
  await player.rollToTheEnd();
}

test('Mordheim, from founding through a battle and a new camp to paper', async ({ app, page }) => {
  await app.call('createCampaign', { name: 'Winter', game: 'mordheim' });
  await app.go('#/tonight');
  const player = new Player(page);
  await found(player, 'Lanterns', 'Reikland', { Champion: 2, Youngblood: 2, Warrior: 4 }, 'Anselm');
  await found(player, 'Gutterlight', 'Skaven', { Verminkin: 5 }, 'Skit');
  const { warbands } = await app.call('overview', {});
  const [ours, theirs] = ['Lanterns', 'Gutterlight'].map(
    (name) => warbands.find((each) => each.name === name).id,
  );

  await app.go(`#/battle?sides=${ours},${theirs}`);
  player.clicks = 0;
  for (const name of ['Champion: Out', 'Youngblood: Out', 'Warrior: Out']) {
    await player.click(player.side('Lanterns').getByRole('checkbox', { name, exact: true }));
  }
  await player.record('Lanterns');
  await player.rollToTheEnd();
  await expect(page.getByRole('heading', { name: 'After the battle: saved' })).toBeVisible();
  await expect(page.getByText(/^Explored with/)).toBeVisible();
  await expect(page.getByText(/^Sale of \d shards?: \+\d+ gc/)).toBeVisible();
  test.info().annotations.push({ type: 'clicks', description: String(player.clicks) });
  expect(player.clicks).toBeLessThanOrEqual(14);

  await app.go(`#/warband/${ours}/camp`);
  await page.getByRole('button', { name: 'Improve the camp' }).click();
  await player.act('Buy a new camp');
  await player.question('camp').getByRole('radio', { name: 'Farm' }).check();
  await player.rollToTheEnd();
  await app.go(`#/warband/${ours}/camp`);
  await expect(page.getByRole('img', { name: /^Farm, Sigmarhaven: Permanent/ })).toBeVisible();
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Beds and jobs' }).click();
  await player.question('job/').last().getByRole('radio', { name: 'Farm' }).check();
  await player.rollToTheEnd();

  await app.go(`#/print/rosters?warband=${ours}`);
  await expect(page.getByText('Anselm').first()).toBeVisible();
  const pages = await app.pdfPages();
  expect(pages).toHaveLength(1);
  for (const words of ['Anselm', 'Henchmen', 'XP', 'This turn’s account', '1 farming', '40 gc']) {
    expect(pages[0]).toContain(words);
  }
});
