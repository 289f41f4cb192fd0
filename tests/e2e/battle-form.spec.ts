import { expect, test } from './harness/index.ts';
import { Player } from './verbs.ts';

/** Opens the form for the first two warbands of a sample that owe nothing. */
async function openForm(app, game) {
  await app.call('openSample', { game });
  const { warbands } = await app.call('overview', {});
  const ready = [];
  for (const { id, name } of warbands) {
    const { sides } = await app.call('battleForm', { sides: [{ warband: id, result: 'draw' }] });
    if (!sides[0].owed.length) ready.push({ id, name });
  }
  const pair = ready.slice(0, 2);
  await app.go(`#/battle?sides=${pair.map(({ id }) => id).join()}`);
  return pair;
}

test('naming the attacker makes the other side the defender', async ({ app, page }) => {
  const [first, second] = (await openForm(app, 'warcry')).map(({ name }) =>
    new Player(page).side(name).getByRole('checkbox', { name: 'Attacker' }),
  );
  await second.check();
  await expect(first).not.toBeChecked();
  await second.uncheck();
  await expect(first).toBeChecked();
});

test('a refusal goes when the form is put right', async ({ app, page }) => {
  const [first] = await openForm(app, 'warcry');
  const side = new Player(page).side(first.name);
  const leader = side.getByRole('checkbox', { name: /took part$/ }).first();
  await leader.uncheck();
  await side.getByRole('button', { name: 'Won' }).click();
  await page.getByRole('button', { name: 'Record the battle' }).click();
  await expect(page.getByRole('alert')).toContainText('must be fielded');
  await leader.check();
  await expect(page.getByText('must be fielded')).toHaveCount(0);
});

test('a form left half filled in follows who is fit to fight', async ({ app, page }) => {
  const [first] = await openForm(app, 'mordheim');
  const side = new Player(page).side(first.name);
  const heroes = side
    .getByRole('row')
    .filter({ has: page.getByRole('spinbutton', { name: /Kills/ }) });
  const casualty = heroes.first().getByRole('checkbox', { name: /: Out$/ });
  await casualty.check();
  const name = await heroes.nth(1).locator('.name').innerText();
  const tookPart = side.getByRole('checkbox', { name: `${name} took part`, exact: true });

  async function setGamesToMiss(games) {
    await page.getByRole('navigation').getByRole('link', { name: first.name, exact: true }).click();
    await page.getByRole('button', { name: `Edit ${name}`, exact: true }).click();
    const field = page.getByRole('dialog').getByLabel('Games to miss');
    await field.fill(games);
    await field.press('Enter');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await page.goBack();
  }
  await setGamesToMiss('1');
  await expect(tookPart).not.toBeChecked();
  await setGamesToMiss('0');
  await expect(tookPart).toBeChecked();
  await expect(casualty).toBeChecked();
});
