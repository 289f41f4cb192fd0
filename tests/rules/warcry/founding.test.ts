import { expect, test } from 'vitest';
import { warcry } from '#shared/games/warcry/index.ts';
import { sitDown } from '../table.ts';
import { campaign, PROFILE } from './warbands.ts';

const card = (name, role, points, count = 1) => ({
  type: { name, role, points, count, ...PROFILE, runemarks: 'elite', faction: 'Wardens' },
});
const enter = (band, ...type) => band.answer({ muster: 'new' }).answer(card(...type));
const begin = (table, name = 'Vigil') =>
  table.found(name).answer({ faction: 'Wardens', alliance: 'death' });

test('a new campaign offers no fighter types', () => {
  const band = begin(sitDown(warcry));
  expect(band.questions.muster.input.options.map(({ id }) => id)).toEqual(['new', 'done']);
});

test('a warband starts at the Outskirts with no glory, reputation 2 and a proven leader', () => {
  const band = begin(sitDown(warcry));
  enter(enter(band, 'Captain', 'hero', 200), 'Guard', 'fighter', 100);
  band.answer({ muster: 'library' }).answer({ fighters: { 'wardens-guard': 4 } });
  band.play({ quest: 'what-lies-below' });
  expect(band.roster).toMatchObject({
    glory: 0,
    reputation: 2,
    quest: { name: 'what-lies-below' },
  });
  expect(band.roster.camp).toEqual({ location: 'outskirts-of-the-gnarlwood', state: 'secure' });
  const [leader, ...guards] = Object.values(band.roster.fighters);
  expect(leader).toMatchObject({ leader: true, renown: 1, traits: ['ferocious-combatant'] });
  expect(guards.map(({ name }) => name)).toEqual([
    'Guard',
    'Guard 2',
    'Guard 3',
    'Guard 4',
    'Guard 5',
  ]);
  expect(band.sheet.warnings).toEqual([]);
});

test('a type entered once serves the next warband', () => {
  const table = sitDown(warcry);
  enter(begin(table), 'Captain', 'hero', 200);
  const second = begin(table, 'Watch')
    .answer({ muster: 'library' })
    .answer({ fighters: { 'wardens-captain': 1 } });
  expect(Object.values(second.roster.fighters)).toMatchObject([
    { type: 'Captain', profile: PROFILE },
  ]);
});

test.each([
  [['Giant', 'fighter', 801], /801 points, with only 800/],
  [['Seer', 'hero', 100], /2 heroes/],
  [['Runt', 'fighter', 10, 15], /16 fighters/],
  [['Wyrm', 'monster', 100], /no allies, thralls or monsters/],
])('a new warband cannot add %j', (type, reason) => {
  const band = enter(begin(sitDown(warcry)), 'Captain', 'hero', 200);
  expect(() => enter(band, ...type)).toThrow(reason);
});

test('it needs a hero and three fighters', () => {
  const band = enter(begin(sitDown(warcry)), 'Guard', 'fighter', 100);
  expect(() => band.answer({ muster: 'done' })).toThrow(/needs a hero/);
  expect(() => enter(band, 'Captain', 'hero', 200).answer({ muster: 'done' })).toThrow(
    /at least 3/,
  );
});

test('entering a type fills in the fighters who had no profile', () => {
  const band = campaign({ fighters: { b: { profile: null } } }).start('amending');
  band
    .answer({ amend: 'profile' })
    .answer(card('Guard', 'fighter', 100, 0))
    .play();
  expect([band.fighter('b').profile, band.sheet.warnings]).toEqual([PROFILE, []]);
});
