import { expect, test } from 'vitest';
import { battleForm } from '#shared/campaign/views/battle.ts';
import { campaign, hounds, nine, permanent, warrior } from './warbands.ts';

const fives = (...names) => names.map((name) => warrior(name, 'warrior', { count: 5 }));

/** The warband's side of the battle form, against an outsider of this rating. */
function formFor(fighters, more = {}, { rating = 0, ...own } = {}) {
  const { table, warband } = campaign();
  const sides = [
    { warband: warband(fighters, more).id, result: 'loss', ...own },
    { warband: null, name: 'Strangers', result: 'win', figures: { rating } },
  ];
  return battleForm(table.books, sides).sides[0];
}

test('heroes mark kills, those who learn mark experience, and groups mark who stayed in camp', () => {
  const { rows } = formFor([...nine().slice(2), hounds()]).muster;
  expect(rows.map(({ id, marks }) => [id, ...Object.keys(marks)].join(' '))).toEqual([
    'bows out xp behind',
    'hounds out',
    'kurt out kills xp',
    'spears out xp behind',
  ]);
  expect(rows[3].marks).toMatchObject({ out: { max: 4 }, behind: { max: 3 } });
});

test('a roster too big to field sends its leader, then heroes, then henchmen up to 15, and its hired swords', () => {
  const champions = ['C1', 'C2', 'C3'].map((name) => warrior(name, 'champion'));
  const { fighters, objections } = formFor(
    [...fives('A', 'B', 'C'), ...champions, warrior('Pit', 'pit-fighter')],
    { leader: 'c3', ...permanent('tents', { beds: 20 }) },
  );
  expect(Object.keys(fighters)).toEqual(['a', 'b', 'c', 'c1', 'c3', 'pit']);
  expect([fighters.c.behind, objections]).toEqual([2, []]);
});

test('a Halfling’s cooking feeds a sixteenth model', () => {
  const sixteen = [nine()[0], ...fives('A', 'B', 'C')];
  const fighters = Object.fromEntries(sixteen.map(({ id }) => [id, { behind: 0 }]));
  expect(formFor(sixteen, {}, { fighters }).objections).toEqual([
    '16 models are fielded; the limit is 15.',
  ]);
  expect(
    formFor([...sixteen, warrior('Cook', 'halfling-scout')], {}, { fighters }).objections,
  ).toEqual([]);
});

test.each([
  [{}, 'Nobody is fielded.'],
  [{ spears: { behind: 3, out: 2 } }, 'Spears: more are out of action than fought.'],
  [{ spears: { behind: 0 } }, 'Spears: only 3 can fight.'],
])('with one of four Spears sick, fielding %j is refused', (fighters, objection) => {
  const band = [nine()[0], warrior('Spears', 'warrior', { count: 4, sick: 1 })];
  expect(formFor(band, {}, { fighters }).objections).toEqual([objection]);
});

test('the laid-up are barred, and the underdog is told its bonus', () => {
  const { muster, totals } = formFor(
    [...nine(), warrior('Otto', 'champion', { misses: 2 })],
    {},
    { rating: 73 + 76 },
  );
  expect(muster.rows.filter(({ blocked }) => blocked)).toMatchObject([{ id: 'otto' }]);
  expect(totals.at(-1)).toEqual({ label: 'Underdog', value: '+2 XP' });
});
