import { expect, test } from 'vitest';
import { at, bearing, campaign, d66, on } from './warbands.ts';

test('the fallen, monsters and thralls stay, and nobody goes twice', () => {
  const band = campaign({
    ...at('timeworn-ruin'),
    fighters: { c: { role: 'monster' }, d: { role: 'thrall' } },
  });
  band.fight({ down: 'b' }).after({}, 'forth');
  expect(() => band.answer({ explorers: ['b'] })).toThrow(/Taken down/);
  expect(() => band.answer({ explorers: ['c'] })).toThrow(/Monsters and thralls/);
  expect(() => band.answer({ explorers: ['d'] })).toThrow(/Monsters and thralls/);
  expect(band.questions.task.input.options.map(({ id }) => id).join('')).toBe('aefgh');
  expect(() => band.answer({ explorers: ['e'], task: ['e'] })).toThrow(/only once/);
});

test('there is one explorer, or three at 3 glory more each on Explore the Gnarlwood', () => {
  const plain = campaign(on('fight-for-glory')).fight().after({}, 'forth');
  expect(() => plain.answer({ explorers: ['b', 'c'] })).toThrow(/at most 1/);
  const poor = campaign({ glory: 2 }).fight().after({}, 'forth');
  expect(() => poor.answer({ explorers: ['b', 'c', 'd'] })).toThrow(/cost 6 glory/);
  expect(
    campaign({ glory: 4 })
      .fight()
      .after({ explorers: ['b', 'c', 'd'] }).roster.glory,
  ).toBe(1);
});

test('all explorers roll before any choice, and the warband moves once, to be checked there', () => {
  const band = campaign({ glory: 40 }).fight().after({}, 'forth');
  band.answer({ explorers: ['b', 'c'] }).answer({ 'explore/b': '53', 'explore/c': '63' });
  expect(() => band.answer({ 'explore/b/choice': 'move', 'explore/c/choice': 'move' })).toThrow(
    /only once/,
  );
  band.after({ 'explore/c/choice': 'move', check: '14' });
  expect(band.roster).toMatchObject({
    glory: 25,
    wildDice: 1,
    ...at('hidden-cavern', 'threatened'),
  });
});

test('a Watchtower re-rolls one exploration roll, and the Map its bearer’s', () => {
  const band = campaign({
    glory: 9,
    ...at('foreboding-watchtower'),
    fighters: { b: bearing('ven-talax-map') },
  });
  band.fight().after(
    {
      explorers: ['b', 'c', 'd'],
      'explore/b/reroll': 'yes',
      'explore/b/again': '53',
      'explore/c/reroll': 'yes',
      'explore/c/again': '62',
    },
    'manage',
  );
  expect(band.roster.wildDice).toBe(3);
  const blind = campaign(at('foreboding-watchtower', 'compromised')).fight().after({}, 'forth');
  expect(blind.answer().answer({ 'explore/b': '14' }).step).toBe('manage');
});

test('a leader killed in the wood is succeeded', () => {
  const band = campaign({ fighters: { a: { renown: 0 }, b: { role: 'hero' } } });
  const fight = 'explore/a/a-battle-in-the-darkness';
  band
    .fight()
    .after(
      { explorers: ['a'], 'explore/a': '11', [fight]: '1', [`${fight}/injury`]: '11' },
      'manage',
    );
  expect(band.roster.fighters).toMatchObject({ a: { status: 'dead' }, b: { leader: true } });
});

const RANGES = [
  [31, 33],
  [34, 36],
  [41, 43],
  [44, 46],
  [51, 53],
  [54, 56],
  [61, 62],
  [63, 64],
];

test.each([
  [
    'trade-route',
    'order',
    'stormbringer',
    'cccccppp',
    'Excelsian Glimmering|Allopex Eye|Stranglebriar Seedling|Sacred Starwater|Bugman’s XXXXXX|Claw of Ursricht|Icon of the Ur-Phoenix|Starforged Torc',
  ],
  [
    'chaotic-nexus',
    'chaos',
    'fleshrender',
    'ccccpppp',
    'Raw Spawnflesh|Bullgor Heart|Soulroil Slime|Skaven Deathglobe|Rustcharm Ring|Karkadrak Scale Anklet|Dark Blessing|Charm of the Gods',
  ],
  [
    'unearthed-tomb',
    'death',
    'ring-of-shadows',
    'ccppcpcp',
    'Breath of the Grave|Scroll of Abasoth’s Withering|Griefstone|Grave-sand Gem|Vial of Beast-blood|Balemoon Cloak|Scroll of Morbid Summonation|Witchlight Lantern',
  ],
  [
    'proper-bog',
    'destruction',
    'bloodchompa',
    'ccccpppp',
    'Troggoth Guts|Squiggly Mascot|Swamp Venom|Battle Brew|Stinkcranny Fungus|Glowy Green Tusk|Mork’s Eye Pebble|Idol of Kragnos',
  ],
])(
  'every row of the %s table',
  (site, alliance, power, kinds, names) => {
    const key = `task/c/${site}`;
    const task = (dice, more = {}) =>
      campaign({ alliance, ...at(site) })
        .fight()
        .after({ [key]: dice, ...more }, 'manage');
    for (const dice of d66(11, 16)) expect(task(dice).lines).toContain('C finds nothing.');
    for (const dice of d66(21, 26))
      expect(task(dice, { [`${key}/glory`]: '5' }).roster.glory).toBe(8);
    for (const dice of d66(65, 66))
      expect(task(dice, { [`${key}/power`]: power }).fighter('c').artefact.item).toBe(power);
    for (const [index, [from, to]] of RANGES.entries()) {
      for (const dice of d66(from, to)) {
        const [{ label, text }] = task(dice).sheet.sections[0].fighters[2].notes;
        expect([label, text[0].toLowerCase()]).toEqual([names.split('|')[index], kinds[index]]);
      }
    }
  },
  30_000,
);

test('a table that a club makes call itself is cut short', () => {
  const band = campaign(at('stranglegrove-swamp'), (rules) => {
    rules.tables['swamp-search'].rows.treasure.effect = { kind: 'roll', table: 'swamp-search' };
  });
  band
    .fight()
    .after({}, 'forth')
    .play({ explorers: [] }, { until: 'manage', otherwise: () => '6' });
  expect(band.lines).toContain('C: Swamp search. Resolve by hand.');
});

test('a Watchtower’s one re-roll is kept until it is used, and is then gone', () => {
  const band = campaign({ glory: 3, ...at('foreboding-watchtower') })
    .fight()
    .after({}, 'forth');
  band
    .answer({ explorers: ['b', 'c', 'd'] })
    .answer({ 'explore/b': '14', 'explore/c': '14', 'explore/d': '14' });
  band.answer({ 'explore/b/reroll': 'no' }).answer({ 'explore/c/reroll': 'yes' });
  expect([band.answer({ 'explore/c/again': '15' }).step, band.roster.glory]).toEqual(['manage', 0]);
});

test('the Map re-rolls without a Watchtower, and its bearer is the one suggested', () => {
  const band = campaign({ fighters: { f: bearing('ven-talax-map') } }).fight();
  band.after({ 'explore/f/reroll': 'yes', 'explore/f/again': '53' }, 'manage');
  expect(band.roster.wildDice).toBe(1);
});

test('a location’s task takes one fighter', () => {
  const band = campaign(at('timeworn-ruin')).fight().after({}, 'forth');
  expect(() => band.answer({ task: ['c', 'd'] })).toThrow(/at most 1/);
});

test('the least valuable are suggested first, and an Immortal before anyone', () => {
  const suggested = (fighters) =>
    campaign({ fighters }).fight().after({}, 'forth').questions.explorers.preset;
  const cheap = { points: 50 };
  const fighters = {
    b: { ...cheap, role: 'hero' },
    c: { ...cheap, ...bearing('jade-ring') },
    d: { ...cheap, renown: 1 },
    f: { points: 90 },
  };
  expect([suggested(fighters), suggested({ a: { traits: ['immortal'] } })]).toEqual([['f'], ['a']]);
});

test('nobody goes if all were taken down, unless their player had only the monster', () => {
  const next = (enemy) =>
    campaign().fight({ down: 'abcdefgh', enemy }).after({}, 'quest').answer().step;
  expect([next({}), next({ battleplan: 'break-its-spirit' })]).toEqual(['manage', 'forth']);
});
