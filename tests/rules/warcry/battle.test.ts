import { expect, test } from 'vitest';
import { battleForm } from '#shared/campaign/views/battle.ts';
import { at, bearing, campaign, eight, on, PROFILE, side } from './warbands.ts';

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

test('a muster may stand exactly at its limits', () => {
  const full = formFor(campaign({ fighters: { b: { points: 300 } } }));
  expect([Object.keys(full.fighters).length, full.objections]).toEqual([8, []]);
  expect(campaign().fight({ benched: 'defgh' }).step).toBe('renown');
});

test('an allied hero is one of the two allies', () => {
  const fighters = { ...cast('bc', 'ally'), ...cast('d', 'allied hero') };
  expect(() => campaign({ fighters }).fight()).toThrow(/3 allies/);
});

test('where not all fit, the form keeps the leader, heroes and monsters, and names who stays in camp', () => {
  const costly = { points: 300, injuries: ['concussion'] };
  const fighters = {
    a: { role: 'fighter', leader: false },
    f: { ...costly, role: 'monster' },
    g: { ...costly, role: 'hero' },
    h: { ...costly, role: 'hero', leader: true },
  };
  const form = formFor(campaign({ fighters }));
  expect(Object.keys(form.fighters)).toEqual(['h', 'a', 'f', 'g']);
  expect(form.brief).toEqual([{ label: 'Left in camp', text: 'B, C, D and E' }]);
});

test('the form asks about a consumable, a questing hero and a battleplan only where there is one', () => {
  const asked = (roster) => {
    const { rows, columns, details } = formFor(campaign(roster)).muster;
    return [
      ...rows.slice(0, 3).map(({ marks }) => Object.keys(marks)),
      ...[columns, details].map((all) => all.map(({ id }) => id)),
    ].map((ids) => ids.join(' '));
  };
  const fighters = { b: bearing('itxi-grub'), c: bearing('amberbone') };
  expect(asked({ ...on('ascension-to-glory', { hero: 'a' }), fighters })).toEqual([
    'down slewHero',
    'down used',
    'down',
    'down used slewHero',
    'attacker fled',
  ]);
  expect(asked(on('hunt-the-beast', { progress: 9 })).slice(3)).toEqual(['down', 'attacker fled']);
  expect(asked(on('hunt-the-beast', { progress: 10 })).at(-1)).toBe('attacker battleplan fled');
});

test('the hunter attacks, and the warband that plays the monster need not be legal', () => {
  const hunter = campaign(on('hunt-the-beast', { progress: 10 }));
  expect(() => hunter.fight({ battleplan: true })).toThrow(/is the attacker/);
  const rival = hunter.table.warband('Rival', eight());
  const { sides } = battleForm(hunter.table.books, [
    side(hunter, 'win', { battleplan: true }),
    side(rival, 'loss', { benched: 'abcdefg' }),
  ]);
  expect([sides[1].objections, sides[1].brief.at(-1).label]).toEqual([
    [],
    'The warband stays in camp',
  ]);
});

test('a range of 3" is melee, and injuries take a stat down to 1', () => {
  const spear = { ...PROFILE.weapons[0], range: 3, attacks: 2, strength: 2 };
  const injuries = ['blinded-in-one-eye', 'fractured-arm', 'broken-leg'];
  expect(profile({ injuries, profile: { ...PROFILE, move: 2, weapons: [spear] } })).toBe(
    '1 4 15, 1 1 2/4',
  );
});

test('renown of 3 is no fault, and renown of 4 is', () => {
  expect(campaign({ fighters: { b: { renown: 3 }, c: { renown: 4 } } }).sheet.warnings).toEqual([
    'C has more than 3 renown.',
  ]);
});

test('the form’s brief tells of the wild dice, and three sides need no single attacker', () => {
  const band = campaign({ wildDice: 1 });
  expect(formFor(band).brief).toMatchObject([{ label: 'Extra wild dice', text: 'Scouting: +1.' }]);
  const [one, other] = ['One', 'Other'].map((name) => band.table.warband(name, eight()));
  const sides = [side(band, 'win', { attacker: false }), side(one, 'loss'), side(other, 'loss')];
  expect(band.table.battle(sides).runs).toHaveLength(3);
});
