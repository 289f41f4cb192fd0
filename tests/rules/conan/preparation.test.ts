import { describe, expect, test } from 'vitest';
import { hero, party } from './verbs.ts';

describe('recovery', () => {
  const mending = (id, wounds, terms = {}) =>
    party([hero(id, { wounds }), hero('amra')]).prepares({ attempts: 1, ...terms });
  const rolling = (id, wounds, terms?) =>
    mending(id, wounds, terms).answer({ [`attempt/${id}`]: 'yes' });

  test.each([
    ['0', 3, 'Worse'],
    ['2', 2, 'No change'],
    ['3', 1, 'Healed'],
    ['6', 0, 'Healed'],
  ])('Bêlit with 2 wounds rolls %s hits on 2 red dice', (hits, wounds, result) => {
    const band = rolling('belit', 2);
    expect(band.dice('recovery/belit')).toBe('red red');
    expect([
      band.play({ 'recovery/belit': hits }).hero('belit').wounds,
      band.result('recovery'),
    ]).toEqual([wounds, result]);
  });

  test.each([
    [1, 'red red red'],
    [2, 'red red red'],
    [3, 'orange orange'],
    [4, 'orange orange'],
    [5, 'yellow yellow'],
    [8, 'yellow'],
  ])('11 gems and %i wounds roll %s', (wounds, dice) => {
    expect(rolling('conan', wounds).dice('recovery/conan')).toBe(dice);
  });

  test('the exact odds come before the roll, which the hero may decline', () => {
    const band = mending('conan', 5);
    expect(band.questions['attempt/conan'].note).toBe(
      '2 yellow: heals 5/36 (14%), declines 9/36 (25%).',
    );
    expect([band.play({ 'attempt/conan': 'no' }).hero('conan').wounds, band.rolls]).toEqual([
      5,
      [],
    ]);
  });

  test('9 gems and 7 wounds make no attempt, but bonus dice count', () => {
    expect(mending('belit', 7).step).toBe('equipment');
    expect(rolling('belit', 7, { bonus: 1 }).dice('recovery/belit')).toBe('yellow');
    expect(rolling('belit', 3, { bonus: 1, colour: 'red' }).dice('recovery/belit')).toBe(
      'orange orange red',
    );
  });

  test('each attempt starts from the last, and they end with the last wound', () => {
    const band = rolling('conan', 3, { attempts: 3 }).answer({ 'recovery/conan': '3' }).answer();
    expect(band.dice('recovery/conan')).toBe('red red red');
    expect(band.answer({ 'recovery/conan': '9' })).toMatchObject({ step: 'equipment' });
    expect(band.hero('conan').wounds).toBe(0);
  });

  test.each([
    [0, [], 0],
    [0, ['conan'], 1],
    [2, [], 2],
    [2, ['conan'], 3],
  ])('%i allowed and %j sitting out give %i attempts', (attempts, resting, made) => {
    expect(
      mending('conan', 2, { attempts, resting }).play({}, { otherwise: () => '1' }).rolls,
    ).toHaveLength(made);
  });

  test('someone must take part, and the party must prepare before it fights', () => {
    expect(() => mending('conan', 1, { resting: ['conan', 'amra'] })).toThrow('at most 1');
    const band = party([hero('conan')])
      .fights()
      .play();
    expect(() => band.table.battle([{ warband: band.id, result: 'win' }])).toThrow(
      'before the scenario',
    );
  });
});

describe('equipment', () => {
  const laden = () =>
    party([hero('conan', { gear: ['Axe', 'Kris'] }), hero('belit', { gear: ['Bow'] })]).prepares();

  test('is swapped, and never given', () => {
    const band = laden().answer({ campfire: 'swap' });
    expect(() => band.answer({ 'gives/conan': ['Axe'] })).toThrow('each way');
    band.play({ 'gives/conan': ['Axe', 'Kris'], 'gives/belit': ['Bow'] });
    expect([band.hero('conan').gear, band.hero('belit').gear]).toEqual([['Bow'], ['Axe', 'Kris']]);
  });

  test('is abandoned for good', () => {
    const band = laden().play({ campfire: 'abandon', 'abandoned/conan': ['Axe'] });
    expect(JSON.stringify(band.roster)).not.toContain('Axe');
    expect(band.hero('conan').gear).toEqual(['Kris']);
  });
});

describe('spells', () => {
  const SEVEN = ['rage', 'wind', 'drain', 'gift', 'kiss', 'lightning', 'dizziness'];
  const drawing = (known, steps = 0) => {
    const advances = Array(steps).fill({ kind: 'picking', text: '' });
    const band = party([hero('hadrathus', { known, advances, xp: steps * 10 })]);
    return band.prepares({ banned: ['wind'] }).play({}, { until: 'spells' });
  };

  test('of seven with one banned: pick one, keep one of three, and draw from all that remain', () => {
    const band = drawing(SEVEN);
    expect(band.options('spell/1/hadrathus')).toEqual(SEVEN.filter((id) => id !== 'wind'));
    band.answer({ 'spell/1/hadrathus': 'gift' }).answer({ 'draw/2/hadrathus': '1 2 4' });
    expect(band.options('spell/2/hadrathus')).toEqual(['rage', 'drain', 'lightning']);
    band.answer({ 'spell/2/hadrathus': 'drain' });
    expect(band.dice('draw/3/hadrathus')).toBe('d4');
    expect(band.answer({ 'draw/3/hadrathus': '1' }).hero('hadrathus').equipped).toEqual([
      'gift',
      'drain',
      'rage',
    ]);
    expect(band.rolls.map(({ result }) => result)).toEqual([
      'Bori’s Rage, Energy Drain and Lightning Storm',
      'Bori’s Rage',
    ]);
  });

  test('every three of five spells are equally likely', () => {
    const { input, result } = drawing(SEVEN).answer().questions['draw/2/hadrathus'];
    const throws = input.dice.reduce(
      (all, { faces }) => all.flatMap((some) => faces.map((face) => [...some, face])),
      [[]],
    );
    const hands = [...Map.groupBy(throws, result).values()];
    expect(hands.map(({ length }) => length)).toEqual(Array(10).fill(6));
  });

  test.each(['1 2 3', '3 1 2', '2 3 1'])('real cards typed as %s are those cards', (typed) => {
    const band = drawing(SEVEN).answer({ 'spell/1/hadrathus': 'gift' });
    band.answer({ 'draw/2/hadrathus': typed });
    expect(band.options('spell/2/hadrathus')).toEqual(['rage', 'drain', 'kiss']);
  });

  test('real cards are typed in any order, but none twice', () => {
    const band = drawing(SEVEN).answer({ 'spell/1/hadrathus': 'gift' });
    expect(() => band.answer({ 'draw/2/hadrathus': '2 2 4' })).toThrow('drawn twice');
    band.answer({ 'draw/2/hadrathus': '541' });
    expect(band.options('spell/2/hadrathus')).toEqual(['rage', 'lightning', 'dizziness']);
  });

  test('three or fewer are all taken', () => {
    expect(drawing(SEVEN.slice(0, 4)).hero('hadrathus').equipped).toEqual([
      'rage',
      'drain',
      'gift',
    ]);
  });

  test.each([
    [1, ['Draw 3 spells', 'Draw 3 spells']],
    [2, ['Draw 3 spells']],
    [3, []],
  ])('%i steps of better picking leave %j', (steps, draws) => {
    const band = drawing(SEVEN, steps).play({}, { otherwise: () => '123' });
    expect(band.rolls.map(({ purpose }) => purpose)).toEqual(draws);
    expect(new Set(band.hero('hadrathus').equipped).size).toBe(3);
  });

  test('a caster who joins late still draws', () => {
    const band = party([hero('conan')])
      .prepares()
      .play();
    band
      .does('hero')
      .play({ heroes: ['zelata'], 'known/zelata': ['rage', 'wind'], 'banned/zelata': ['wind'] });
    expect(() => band.fights()).toThrow('spells to draw');
    expect(band.start('lateSpells').lines).toContain('Zelata takes Bori’s Rage.');
  });
});

test('a hero with no gems left is preset to sit out, unless nobody else would play', () => {
  const preset = (...heroes) => party(heroes).start('preparation').questions.resting.preset;
  const spent = hero('belit', { wounds: 9 });
  expect([preset(spent, hero('conan')), preset(spent)]).toEqual([['belit'], []]);
});

test('the scenario asks about recovery only if someone is hurt, and bans only among known spells', () => {
  const opening = (...heroes) => party(heroes).start('preparation');
  expect(Object.keys(opening(hero('conan')).questions)).toEqual(['name', 'resting']);
  expect(opening(hero('zelata', { known: ['rage'] })).options('banned')).toEqual(['rage']);
});

test('the bands shown with a recovery roll are no hits, 1 or 2, and each full 3', () => {
  const band = party([hero('belit', { wounds: 2 })])
    .prepares({ attempts: 1 })
    .answer();
  expect(band.questions['recovery/belit'].input.outcomes).toMatchObject([
    { from: 0, to: 0, name: 'Worse' },
    { from: 1, to: 2, name: 'No change' },
    { from: 3, to: 5, name: 'Healed' },
    { from: 6, to: 6, name: 'Healed' },
  ]);
});

test('a hero who declines one attempt is not asked about the rest', () => {
  const band = party([hero('conan', { wounds: 1 })]).prepares({ attempts: 3 });
  expect(band.answer({ 'attempt/conan': 'no' }).step).toBe('equipment');
});

test('only casters who take part are given spells', () => {
  const band = party([hero('conan'), hero('zelata', { known: ['rage'] })]);
  band.prepares({ resting: ['zelata'] }).play();
  expect([band.hero('conan').equipped, band.hero('zelata').equipped]).toEqual([null, null]);
});

test('with four spells known, the three left after the first pick need no draw', () => {
  const band = party([hero('zelata', { known: ['rage', 'wind', 'drain', 'gift'] })]);
  band.prepares().play({}, { until: 'spells' }).answer({ 'spell/1/zelata': 'rage' });
  expect(band.options('spell/2/zelata')).toEqual(['wind', 'drain', 'gift']);
});

test('of three heroes with equipment, any two swap', () => {
  const band = party([
    hero('conan', { gear: ['Axe'] }),
    hero('belit', { gear: ['Bow'] }),
    hero('amra', { gear: ['Kris'] }),
    hero('valeria'),
  ]).does('swap');
  expect(band.options('swap')).toEqual(['amra', 'belit', 'conan']);
  expect(() => band.answer({ swap: ['conan'] })).toThrow('two heroes');
  expect(() => band.answer({ swap: ['amra', 'belit', 'conan'] })).toThrow('at most 2');
  band.play({ swap: ['belit', 'conan'], 'gives/belit': ['Bow'], 'gives/conan': ['Axe'] });
  expect(['amra', 'belit', 'conan'].map((id) => band.hero(id).gear)).toEqual([
    ['Kris'],
    ['Axe'],
    ['Bow'],
  ]);
});

test('the table is told who starts wounded, who sits out, and which spells are in play', () => {
  const band = party([
    hero('amra', { wounds: 2 }),
    hero('conan'),
    hero('valeria'),
    hero('zelata', { known: ['rage', 'wind'] }),
  ]);
  band.prepares({ resting: ['valeria'], banned: ['wind'] }).play();
  expect(band.sheet.brief).toMatchObject([
    { label: 'Banned spells' },
    { label: 'Amra the Lion starts with 2 wounds' },
    { label: 'Valeria sits it out' },
    { label: 'Zelata’s spells', text: 'Bori’s Rage' },
  ]);
});
