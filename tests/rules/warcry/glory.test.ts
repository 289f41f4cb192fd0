import { expect, test } from 'vitest';
import { warcry } from '#shared/games/warcry/index.ts';
import { sitDown } from '../table.ts';
import { at, bearing, campaign, eight, on, quiet, side } from './warbands.ts';

test.each(['winner', 'loser'])(
  'an underdog earns 9 and the loser 3, with the %s first',
  (first) => {
    const table = sitDown(warcry);
    const winner = table.warband('Low', eight({ reputation: 3 }));
    const loser = table.warband('High', eight({ reputation: 9 }));
    table.battle([
      side(winner, 'win', { down: 'bcd', benched: 'h' }),
      side(loser, 'loss', { down: 'abcd' }),
    ]);
    for (const band of first === 'winner' ? [winner, loser] : [loser, winner])
      band.play({}, { otherwise: quiet });
    expect([winner.roster.glory, loser.roster.glory]).toEqual([9, 3]);
  },
);

test.each([
  ['threatened', true, { 'camp-glory': '4' }, 8],
  ['compromised', true, {}, 4],
  ['secure', false, {}, 4],
])('a draw at a %s Scorpid Hive, attacking: %s', (state, attacker, dice, glory) => {
  const band = campaign(at('scorpid-hive', state)).fight({ result: 'draw', attacker }).after(dice);
  expect(band.roster.glory).toBe(glory);
});

test.each([
  [0, 0],
  [1, 1],
  [4, 1],
  [5, 2],
  [9, 2],
  [10, 3],
  [30, 3],
])('a gap of %i in reputation gives %i glory', (gap, glory) => {
  expect(campaign().fight({ enemy: { reputation: 2 + gap } }).roster.glory).toBe(3 + glory);
});

test.each([
  [3, 7, 0],
  [4, 7, 1],
  [4, 8, 1],
  [0, 0, 0],
])('%i of %i enemies down gives %i glory', (down, fielded, glory) => {
  expect(campaign().fight({ enemy: { down, fielded } }).roster.glory).toBe(3 + glory);
});

test('those who flee give glory to the opponent, and make no injury roll', () => {
  const table = sitDown(warcry);
  const [winner, loser] = [
    table.warband('W', eight(on('fight-for-glory'))),
    table.warband('L', eight()),
  ];
  table.battle([side(winner, 'win'), side(loser, 'loss', { down: 'bcde', fled: true })]);
  expect(winner.roster.glory).toBe(3 + 2 + 1 + 1 + 8);
  expect(Object.keys(loser.questions)).toEqual(['injury/b', 'injury/c', 'injury/d', 'injury/e']);
});

test('with three sides each bonus counts once, against the highest reputation', () => {
  const band = campaign(on('fight-for-glory'));
  const visitor = (name, reputation) => ({
    warband: null,
    name,
    result: 'loss',
    figures: { reputation, fielded: 6, down: 3, leaderDown: true },
  });
  band.table.battle([side(band, 'win'), visitor('X', 3), visitor('Y', 8)]);
  expect(band.after({ takedowns: 4 }).roster.glory).toBe(3 + 2 + 1 + 1 + 2 + 4);
});

test('a battle uses up scouted wild dice and the consumables marked on it', () => {
  const band = campaign({
    wildDice: 2,
    fighters: { b: bearing('itxi-grub'), c: bearing('itxi-grub') },
  });
  band.fight({ marks: { b: { used: true } } }).after();
  expect([band.roster.wildDice, band.borne('b'), band.borne('c')]).toEqual([
    0,
    undefined,
    'Itxi Grub',
  ]);
});

test('playing the monster keeps scouted wild dice, and the monster is no takedown', () => {
  const band = campaign({ wildDice: 2, ...on('fight-for-glory') });
  band.fight({ enemy: { battleplan: 'break-its-spirit', down: 3, fielded: 3 } });
  expect(band.roster).toMatchObject({ wildDice: 2, glory: 3 });
});

test('another quest’s battleplan leaves the glory table as it is', () => {
  expect(
    campaign().fight({ result: 'draw', enemy: { battleplan: 'fell-ritual' } }).roster.glory,
  ).toBe(3 + 1);
});

test('a perishable artefact is not used up', () => {
  const band = campaign({ fighters: { b: bearing('amberbone') } }).fight({
    marks: { b: { used: true } },
  });
  expect(band.borne('b')).toBe('Amberbone');
});
