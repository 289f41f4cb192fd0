import { expect, test } from 'vitest';
import { campaign, carrying, on, ORDER } from './warbands.ts';

test('an artefact quest that names none offers those that the warband lacks, if any', () => {
  const seeking = (items) =>
    campaign({
      ...on('lost-treasures-of-order', { progress: 15 }),
      fighters: carrying(...items),
    }).fight();
  const { options } = seeking(ORDER.slice(2)).after({}, 'quest').questions.reward.input;
  expect(options.map(({ id }) => id)).toEqual(ORDER.slice(0, 2));
  expect(seeking(ORDER).after().lines).toContain('There is no artefact left to gain.');
});

test('a hero who stays in camp during a monster hunt slays nobody', () => {
  const band = campaign({
    ...on('ascension-to-glory', { hero: 'a' }),
    fighters: { a: { renown: 2 } },
  });
  band
    .fight({ marks: { a: { slewHero: true } }, enemy: { battleplan: 'break-its-spirit' } })
    .after();
  expect([band.roster.quest.name, band.fighter('a').traits.length]).toEqual([
    'ascension-to-glory',
    1,
  ]);
});

test('a warband edited into debt, with nobody left, still finishes its aftermath', () => {
  const band = campaign().stock({ name: 'Captain', role: 'hero' }).fight({ down: 'ab' });
  band.change((roster) => {
    roster.glory = -20;
    for (const fighter of Object.values(roster.fighters)) fighter.status = 'gone';
  });
  band.after();
  const left = Object.values(band.roster.fighters).filter(({ status }) => status === 'active');
  expect([band.step, band.roster.glory]).toEqual([undefined, -20]);
  expect(left).toMatchObject([{ type: 'Captain', leader: true, renown: 1 }]);
});

test('an aftermath with a dead leader, a search and a find has eight screens of choices', () => {
  const band = campaign({ fighters: { a: { renown: 0 } } }).stock({
    name: 'Captain',
    role: 'hero',
  });
  band.fight({ down: 'abc' });
  const dice = { 'injury/a': '11', 'explore/d': '63' };
  const screens: string[] = [];
  while (band.step) {
    const questions = Object.values(band.questions);
    const rolls = questions.filter(({ input }) => input.kind === 'dice');
    if (rolls.length === 0) screens.push(questions.map(({ key }) => key.split('/')[0]).join(' '));
    const typed = ({ key, input }) => dice[key] ?? '4'.repeat(input.dice.length);
    band.answer(Object.fromEntries(rolls.map((roll) => [roll.key, typed(roll)])));
  }
  expect(screens).toEqual([
    'marked',
    'quest',
    'explorers',
    'explore',
    'explore',
    'free-leader',
    'name trait',
    'manage',
  ]);
  expect(band.lines).toContain('No hero is left to lead. One joins in step 6, for no glory.');
});
