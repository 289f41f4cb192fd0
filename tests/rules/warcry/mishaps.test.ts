import { expect, test } from 'vitest';
import { bearing, campaign, on } from './warbands.ts';

const ORDER = [
  'stormbringer',
  'the-conquerors-crown',
  'gromril-plate',
  'xintilian-stone',
  'tome-of-the-illuminate',
  'aetherquartz-ring',
];

test('an artefact quest that names none offers those that the warband lacks, if any', () => {
  const carrying = (items) => {
    const fighters = Object.fromEntries(
      items.map((item, index) => ['cdefgh'[index], bearing(item)]),
    );
    return campaign({ ...on('lost-treasures-of-order', { progress: 15 }), fighters }).fight();
  };
  const { options } = carrying(ORDER.slice(2)).after({}, 'quest').questions.reward.input;
  expect(options.map(({ id }) => id)).toEqual(ORDER.slice(0, 2));
  expect(carrying(ORDER).after().lines).toContain('There is no artefact left to gain.');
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
