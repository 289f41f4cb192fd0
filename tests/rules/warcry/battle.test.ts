import { expect, test } from 'vitest';
import { battleForm } from '#shared/campaign/views/battle.ts';
import { at, bearing, campaign, eight, PROFILE, side } from './warbands.ts';

function formFor(band, own = {}, reputation = 0) {
  const visitors = { warband: null, name: 'Visitors', result: 'loss', figures: { reputation } };
  return battleForm(band.table.books, [{ warband: band.id, result: 'win', ...own }, visitors])
    .sides[0];
}
const wildDice = (form) => form.totals.find(({ label }) => label === 'Extra wild dice').value;

test.each([
  ['dead-gnarloak-grove', 'secure', 0, 1],
  ['hidden-cavern', 'threatened', 0, 1],
  ['scorpid-hive', 'secure', 1, 0],
  ['scorpid-hive', 'compromised', 0, 0],
])(
  'the %s (%s) gives the attacker %i wild dice and the defender %i',
  (location, state, ...dice) => {
    const band = campaign(at(location, state));
    expect(
      [true, false].map((attacker) => wildDice(formFor(band, { details: { attacker } }))),
    ).toEqual(dice);
  },
);

test('wild dice add up from scouting, the fielded, and being the underdog', () => {
  const fighters = {
    a: { traits: ['resourceful'] },
    b: bearing('idol-of-the-slann'),
    c: bearing('idol-of-mork'),
  };
  const band = campaign({ wildDice: 2, fighters });
  expect(
    [3, 7, 12].map((reputation) =>
      wildDice(formFor(band, side(band, 'win', { benched: 'c' }), reputation)),
    ),
  ).toEqual([5, 6, 7]);
});

const cast = (ids, role) =>
  Object.fromEntries(ids.split('').map((id) => [id, { role, points: 10 }]));

test.each([
  [{ b: { points: 301 } }, '', /1001 points/],
  [{}, 'cdefgh', /at least 3/],
  [{}, 'a', /must be fielded/],
  [cast('ijklmnop', 'fighter'), '', /16 fighters/],
  [cast('bcd', 'hero'), '', /4 heroes/],
  [cast('bcd', 'ally'), '', /3 allies/],
  [cast('bcde', 'thrall'), '', /4 thralls/],
  [cast('bc', 'monster'), '', /2 monsters/],
])('an illegal muster is refused: %#', (fighters, benched, reason) => {
  expect(() => campaign({ fighters }).fight({ benched })).toThrow(reason);
});

test('the form opens with a legal muster, and leaves out the injured first', () => {
  const band = campaign({ fighters: { b: { injuries: ['concussion'] }, c: { points: 350 } } });
  const form = formFor(band);
  expect([Object.keys(form.fighters).join(''), form.objections]).toEqual(['acdefgh', []]);
});

test('two warbands cannot both attack', () => {
  const band = campaign();
  const rival = band.table.warband('Rival', eight());
  expect(() =>
    band.table.battle([side(band, 'win'), side(rival, 'loss', { attacker: true })]),
  ).toThrow(/exactly one/);
});

/** Move, Toughness and Wounds; then Attacks, Strength, hit and critical for the sword and the bow. */
function profile(fighter) {
  const { stats, weapons } = campaign({ fighters: { b: fighter } }).sheet.sections[0].fighters[1];
  const values = (figures) => figures.map(({ value }) => value).join(' ');
  return [
    values(stats.slice(0, 3)),
    ...weapons.map((weapon) => values(weapon.stats.slice(1))),
  ].join(', ');
}

test.each([
  [{}, '4 4 15, 3 4 2/4, 2 3 1/3'],
  [{ injuries: ['gut-wound'] }, '4 4 8, 3 4 2/4, 2 3 1/3'],
  [{ injuries: ['gut-wound'], traits: ['big-un'] }, '4 4 10, 3 4 2/4, 2 3 1/3'],
  [
    { injuries: ['cracked-rib'], profile: { ...PROFILE, toughness: 1 } },
    '4 1 15, 3 4 2/4, 2 3 1/3',
  ],
  [{ injuries: ['cracked-rib'], ...bearing('gnarloak-bark') }, '4 4 15, 3 4 2/4, 2 3 1/3'],
  [{ injuries: ['blinded-in-one-eye', 'fractured-arm', 'broken-leg'] }, '3 4 15, 2 3 2/4, 1 3 1/3'],
  [{ traits: ['ferocious-combatant', 'agile-warrior', 'holy-might'] }, '5 4 15, 4 4 3/5, 2 3 1/3'],
  [{ traits: ['unnatural-vitality'], ...bearing('jade-ring') }, '4 4 23, 3 4 2/4, 2 3 1/3'],
  [bearing('stormbringer'), '4 4 15, 3 4 5/7, 2 3 1/3'],
  [bearing('fleshrender'), '4 4 15, 3 4 2/7, 2 3 1/3'],
  [bearing('ferrium-plate'), '4 6 15, 3 4 2/4, 2 3 1/3'],
])('effective profile %#', (fighter, expected) => {
  expect(profile(fighter)).toBe(expected);
});

test('a broken rule is a warning on the sheet', () => {
  const { warnings } = campaign({
    glory: -2,
    fighters: { a: { leader: false }, b: { profile: null } },
  }).sheet;
  expect(warnings.join(' ')).toMatch(/Glory is -2.*no leader.*No profile yet for Guard/);
});
