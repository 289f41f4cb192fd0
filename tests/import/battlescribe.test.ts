import { expect, test } from 'vitest';
import { read, xmlOf, zipOf } from './files.ts';

const profile = (typeName, name, values) => ({
  name,
  typeName,
  characteristics: Object.entries(values).map(([label, $text]) => ({ name: label, $text })),
});
const pick = (type, name, cost = 0, more = {}) => ({
  type,
  name,
  number: 1,
  costs: [
    { name: ' Rating', value: 5 },
    { name: ' pts', value: cost },
  ],
  ...more,
});
const roster = (gameSystemName, selections, total) => ({
  name: 'Salt & "Iron"',
  gameSystemName,
  costs: [{ name: ' pts', value: total }],
  forces: [{ catalogueName: 'Wardens', forces: [{ selections }] }],
});
const categories = (...names) => names.map((name) => ({ name }));

const warcry = roster(
  'Warhammer Age of Sigmar: Warcry',
  [
    pick('upgrade', 'Seer', 0, {
      customName: 'Old Meg',
      categories: categories('Leaders'),
      profiles: [profile('Model', 'Seer', { Move: '4', Toughness: '3', Wounds: '20' })],
      selections: [
        pick('upgrade', '\u2028Mystic'),
        pick('model', 'with Staff', 150, {
          customName: 'Thumper',
          profiles: [profile('Weapon', 'Staff', { Range: '2', Damage: '1/4' })],
        }),
      ],
    }),
    pick('unit', 'Wyrm', 300, {
      categories: categories('Monsters'),
      profiles: [
        profile('Model', 'Wyrm', { Move: '✹', Toughness: '5', Wounds: '50' }),
        profile('Weapon', 'Jaws', { Range: '1', Damage: '✹/✹' }),
        profile('Damage Points Allocated', '0-10', { Move: '8', Damage: '4/8' }),
      ],
    }),
  ],
  450,
);

test('a Warcry fighter is whatever has a Model profile', async () => {
  const reading = await read(xmlOf('roster', warcry));
  expect(reading).toMatchObject({ name: 'Salt & "Iron"', models: 2, points: 450, warnings: [] });
  expect(reading.fighters).toMatchObject([
    { name: 'Old Meg', type: 'Seer', points: 150, roles: ['leader'], keywords: ['mystic'] },
    { roles: ['monster'], stats: { Move: '8' }, weapons: [{ stats: { Damage: '4/8' } }] },
  ]);
});

test('XML, zipped XML and JSON read alike', async () => {
  const xml = `<?xml version="1.0"?>${xmlOf('roster', warcry)}`;
  const plain = await read(xml);
  expect(await read(zipOf({ 'anything.ros': xml }))).toEqual(plain);
  expect(await read({ roster: warcry })).toEqual(plain);
});

test('a Mordheim group is one fighter, and gold in hand is no cost', async () => {
  const stats = profile('Model', 'Zealot', { M: '4', WS: '3', LD: '7' });
  const selections = [
    pick('unit', 'Zealots', 0, {
      categories: categories('Henchmen'),
      profiles: [stats],
      selections: [
        pick('model', 'Zealots', 60, { number: 3 }),
        pick('upgrade', 'Experience', 0, { number: 4 }),
        pick('upgrade', '+1 WS'),
        pick('upgrade', 'Starting Equipment (Zealots)', 0, {
          selections: [pick('upgrade', 'Mace', 9, { number: 3 })],
        }),
      ],
    }),
    pick('model', 'Captain', 60, {
      selections: ['Leader', 'Leg Wound', 'Dodge'].map((name) => pick('upgrade', name)),
    }),
    pick('model', 'Stash', 0, { selections: [pick('upgrade', 'Gold', 35, { number: 35 })] }),
  ];
  const reading = await read({ roster: roster('Mordheim', selections, 164) });
  expect(reading).toMatchObject({ models: 4, points: 129, state: { gold: 35 }, warnings: [] });
  expect(reading.fighters[0]).toMatchObject({
    count: 3,
    roles: ['henchman'],
    experience: 4,
    stats: { WS: '3', Ld: '7' },
    extras: [{ kind: 'gear', name: 'Mace' }],
  });
  expect(reading.fighters[1].extras.map(({ kind }) => kind)).toEqual(['injury', 'skill']);
});

test('Middle-earth troops take their name from above, and mounts are not models', async () => {
  const horse = pick('upgrade', 'Horse', 10, { profiles: [profile('Warrior', 'Horse', {})] });
  const hero = pick('model', 'Marshal', 50, {
    profiles: [profile('Hero', 'Marshal', { Fight: '4/4+', Defense: '6', Might: '2' })],
    selections: [horse],
  });
  const troop = pick('upgrade', 'Hill Spearman', 0, {
    profiles: [profile('Warrior', 'Hill Spearman', { Fight: '3/4+' })],
    selections: [pick('model', 'Warrior', 35, { number: 5 }), pick('upgrade', 'Shield', 5)],
  });
  const band = pick('upgrade', 'Warband', 0, { selections: [troop] });
  const selections = [
    pick('upgrade', 'Options'),
    pick('upgrade', 'Marshal', 0, { selections: [band, hero] }),
  ];
  const reading = await read({
    roster: roster('Middle-Earth Strategy Battle Game', selections, 100),
  });
  expect(reading).toMatchObject({ game: 'battle-companies', models: 6, points: 100, warnings: [] });
  expect(reading.fighters).toMatchObject([
    {
      type: 'Marshal',
      points: 60,
      roles: ['hero'],
      stats: { Defence: '6' },
      extras: [{ name: 'Horse' }],
    },
    { type: 'Hill Spearman', count: 5, points: 40, extras: [{ name: 'Shield' }] },
  ]);
});

test('another game gives names, counts and costs, with a warning', async () => {
  const squad = pick('unit', 'Squad', 0, {
    selections: [pick('model', 'Trooper', 50, { number: 5 })],
  });
  const selections = [squad, pick('unit', 'Tank', 100), pick('upgrade', 'Bunker', 20)];
  const reading = await read({ roster: roster('Space Battles', selections, 170) });
  expect(reading).toMatchObject({ game: null, models: 6, points: 170 });
  expect(reading.warnings).toEqual([
    'This roster is for Space Battles, so only names, counts and costs were read.',
    '“Bunker” is not a model. Its cost of 20 is in the total.',
  ]);
});
