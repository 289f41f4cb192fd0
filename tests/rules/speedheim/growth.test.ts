import { describe, expect, test } from 'vitest';
import { speedheim } from '#shared/games/speedheim/index.ts';
import { champions, sellswords, speedheimTable, unit } from './verbs.ts';

const captain = (more?, roster?) => sellswords([unit('cap', 'captain', more)], roster);
const span = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const profile = (type, more) => ({ profile: { ...unit('', type).profile, ...more } });

describe('income', () => {
  test('is 30g with no Treasure, and the loss is recorded', () => {
    expect(captain().fights().plays().roster).toMatchObject({ gold: 30, wins: 0, losses: 1 });
  });

  test('is a D20 a Treasure, two for a double and one for winning, less Faction Support', () => {
    const band = captain({}, { gold: 10 }).fights(
      {},
      { result: 'win', details: { treasure: 1, doubles: 1, spent: 4 } },
    );
    expect(band.plays({ treasure: '19 2 3 4' }).roster).toMatchObject({
      gold: 10 - 4 + 30 + 28,
      wins: 1,
      store: [],
    });
  });

  const CONSUMABLES = {
    'Potion of Teleport': [1, 3],
    'Potion of Frenzy': [4, 6],
    'Potion of Healing': [7, 9],
    Poison: [10, 11],
    'Superior Ammo': [12, 13],
    Bomb: [14, 15],
    'Kev’s Brew': [16, 17],
    'Bounty Poster': [18, 19],
    'Demon Summoning Ritual': [20],
  };
  const MAGIC = {
    'Tower Shield (magic item)': [1, 2],
    'Assassin Garb': [3, 4],
    'Elven Boots': [5, 7],
    'Elven Cloak': [8, 10],
    Horn: [11, 12],
    Wardog: [13, 14],
    Zweihander: [15],
    'Standard Banner': [16],
    Rapier: [17],
    Shotgun: [18],
    Blowpipe: [19],
    'Repeater Crossbow': [20],
  };

  test.each([
    ['consumables', '13', CONSUMABLES],
    ['magicItems', '14', MAGIC],
  ])('a 20 gives Loot from %s', (kind, die, rows) => {
    for (const [name, ends] of Object.entries(rows)) {
      const band = captain().fights({}, { details: { treasure: ends.length } });
      const dice = ends.flatMap((end, index) => [
        [`loot/${index + 1}`, die],
        [`loot/${index + 1}/${kind}`, String(end)],
      ]);
      band.plays({ treasure: ends.map(() => 20).join(' '), ...Object.fromEntries(dice) });
      expect(band.sheet.panels[0].notes.map(({ label }) => label)).toEqual(ends.map(() => name));
    }
  });

  test('a Treasure Hunter finds Loot on 19', () => {
    const band = captain({ learnt: ['treasure-hunter'] }).fights({}, { result: 'win' });
    expect(band.plays({ treasure: '19' }).roster.store).toHaveLength(1);
  });

  test('a consumable that was used is gone', () => {
    const band = captain({ gear: ['sword', 'bomb'] }).fights({ cap: { consumed: true } });
    expect(band.plays().unit('cap').gear).toEqual(['sword']);
  });
});

describe('an Improvement Attempt', () => {
  const attempt = (answers, more?) => captain(more).fights().plays(answers);

  test.each([
    ...span(1, 3).map((die) => [die, 'Mrl', 7]),
    ...span(4, 6).map((die) => [die, 'Agi', 8]),
    ...span(7, 11).map((die) => [die, 'Mel', 12]),
    ...span(12, 13).map((die) => [die, 'Def', 17]),
  ])('%i improves %s on %i or less', (die, stat, value) => {
    const rolling = (check) =>
      attempt({ 'improve/cap': String(die), 'improve/check/cap': String(check) });
    expect([rolling(value).stat('cap', stat), rolling(value + 1).stat('cap', stat)]).toEqual([
      value - 1,
      value,
    ]);
  });

  test.each([
    [17, 'Inj', 1],
    [18, 'Prc', 1],
    [19, 'Atk', 2],
    [20, 'Wnd', 2],
  ])('%i raises %s', (die, stat, value) => {
    expect(attempt({ 'improve/cap': String(die) }).stat('cap', stat)).toBe(value);
  });

  test.each([14, 15, 16])('%i gives a new skill of the hero’s own types', (die) => {
    const band = captain({ learnt: ['deadly'] })
      .fights()
      .answer({ 'improve/cap': String(die) });
    const ids = band.questions['skill/cap'].input.options.map(({ id }) => id);
    expect(['deadly', 'runner', 'fear'].filter((id) => ids.includes(id))).toEqual([]);
    expect(band.plays({ 'skill/cap': ['cleave'] }).unit('cap').learnt).toEqual([
      'deadly',
      'cleave',
    ]);
  });

  test('a skill left unchosen can be chosen while spending', () => {
    const band = attempt({ 'improve/cap': '14' }).start('spend');
    expect(band.plays({ spend: 'learn', 'skill/cap': ['cleave'] }).unit('cap').toLearn).toBe(0);
  });

  test('Ranged may be picked before the check', () => {
    expect(
      attempt({ 'improve/cap': '7', 'improve/stat/cap': 'ranged', 'improve/check/cap': '1' }).stat(
        'cap',
        'Rgd',
      ),
    ).toBe(11);
  });

  test.each([
    ['20', profile('captain', { wounds: 3 })],
    ['19', profile('captain', { attacks: 3 })],
    ['17', profile('captain', { injury: 5 })],
    ['1', { improvements: ['morale', 'morale'] }],
    ['7', profile('captain', { melee: 5, ranged: 5 })],
    ['15', { learnt: ['deadly', 'cleave', 'precise'] }],
  ])('%s at its cap is rolled again', (die, more) => {
    expect(attempt({ 'improve/cap': die, 'improve/cap/2': '18' }, more).stat('cap', 'Prc')).toBe(1);
  });

  test('with Melee capped, the player may roll again', () => {
    const answers = { 'improve/cap': '8', 'improve/stat/cap': 'again', 'improve/redraw/cap': '19' };
    expect(attempt(answers, profile('captain', { melee: 5 })).stat('cap', 'Atk')).toBe(2);
  });

  test('a Defence of "–" becomes 20', () => {
    expect(
      attempt({ 'improve/cap': '12' }, profile('captain', { defence: null })).stat('cap', 'Def'),
    ).toBe(20);
  });

  test('checks count Scars, and not armour', () => {
    const band = attempt(
      { 'improve/cap': '12', 'improve/check/cap': '19' },
      { scars: ['chest-wound'], gear: ['heavy-armour'] },
    );
    expect(band.stat('cap', 'Def')).toBe(17 + 2 - 1 - 2);
  });

  test('what the cards gave in play is taken as given, or rolled', () => {
    const band = captain()
      .fights({ cap: { gains: 2 } })
      .plays({ 'gain/1/cap': 'melee', 'gain/2/roll/cap': '20' });
    expect([band.stat('cap', 'Mel'), band.stat('cap', 'Wnd')]).toEqual([11, 2]);
  });

  test('one can be bought for 25g, once between games', () => {
    const band = captain({}, { gold: 50 })
      .start('spend')
      .answer({ spend: 'attempt/cap' })
      .answer({ 'bought/cap': '19' });
    expect([band.roster.gold, band.stat('cap', 'Atk')]).toEqual([25, 2]);
    expect(band.blocked('spend', 'attempt/cap')).toBe('Once between games.');
    expect(
      band.plays().fights().plays({}, 'spend').blocked('spend', 'attempt/cap'),
    ).toBeUndefined();
  });
});

describe('a promotion', () => {
  test('adds a slot, keeps the Plague and the type, and comes before Scars', () => {
    const band = sellswords([...champions('a', 'b', 'c'), unit('m', 'marksman', { plague: true })]);
    band.fights({ m: { promoted: true, down: true } }).plays({ 'scars/m': '3', 'plague/m': '3' });
    expect(band.unit('m')).toMatchObject({
      status: 'active',
      hero: true,
      type: 'Marksman',
      plague: true,
      deathtouched: true,
    });
    expect(band.roster.slots).toBe(4);
  });

  test('takes the club’s promotion profile', () => {
    const band = sellswords([...champions('a'), unit('m', 'marksman')], {}, (rules) => {
      rules.units.marksman.promoted = profile('marksman', { ranged: 11 }).profile;
    });
    expect([
      band
        .fights({ m: { promoted: true } })
        .plays()
        .stat('m', 'Rgd'),
      band.roster.slots,
    ]).toEqual([11, 3]);
  });

  test.each([
    ['none', false, 'a'],
    ['a', true, 'm'],
  ])('into six heroes, with %s retiring', (room, hero, leader) => {
    const band = sellswords([...champions('a', 'b', 'c', 'd', 'e', 'f'), unit('m', 'infantry')], {
      slots: 6,
    });
    band.fights({ m: { promoted: true } }).plays({ 'room/m': room, ...(hero && { leader }) });
    expect([band.unit('m').hero, band.roster.slots, band.leader().id]).toEqual([hero, 6, leader]);
  });

  test.each(['large', 'animal'])('never comes to a unit that is %s', (skill) => {
    const band = sellswords([...champions('a'), unit('m', 'infantry', { skills: [skill] })]);
    expect(
      band
        .fights({ m: { promoted: true } })
        .plays()
        .unit('m').hero,
    ).toBe(false);
  });
});

test('a win is no loss, a Treasure Hunter finds nothing on 18, and an unused consumable stays', () => {
  const band = captain({ learnt: ['treasure-hunter'], gear: ['bomb'] }).fights(
    {},
    { result: 'win' },
  );
  expect(band.plays({ treasure: '18' }).roster).toMatchObject({ losses: 0, store: [] });
  expect(band.unit('cap').gear).toEqual(['bomb']);
});

test('a hero who cannot shoot takes Melee from “Melee or Ranged”, and is never offered Ranged', () => {
  const band = sellswords([unit('kni', 'knight')])
    .fights()
    .answer({ 'improve/kni': '7' });
  expect(Object.keys(band.questions)).toEqual(['improve/check/kni']);
  band.plays().fights({ kni: { gains: 1 } });
  expect(() => band.answer({ 'gain/1/kni': 'ranged' })).toThrow('one of the options');
});

test('a skill still to choose counts towards the three', () => {
  const band = captain({ learnt: ['deadly', 'cleave'], toLearn: 1 }).fights();
  expect(band.plays({ 'improve/cap': '14', 'improve/cap/2': '18' }).unit('cap').toLearn).toBe(1);
});

test('an attempt with Advantage may keep the first result, and a bought skill is chosen at once', () => {
  const band = captain().scars('cap', 20, {
    'hardened/cap': '19',
    'hardened/second/cap': '17',
    'hardened/keep/cap': 'first',
  });
  expect([band.stat('cap', 'Atk'), band.stat('cap', 'Inj')]).toEqual([2, 0]);
  band.start('spend').play({ spend: 'attempt/cap', 'bought/cap': '14', 'skill/cap': ['cleave'] });
  expect(band.unit('cap').learnt).toEqual(['cleave']);
});

test('a henchman promoted in a warband with no hero leads it at once', () => {
  const band = sellswords([unit('cap', 'captain'), unit('m', 'infantry')]).fights({
    m: { promoted: true, down: true },
  });
  band.change(({ fighters }) => (fighters.cap.status = 'dead'));
  expect(band.plays({}, 'scars').leader().id).toBe('m');
});

test('each roll of an attempt with Advantage says which of the two it is', () => {
  const band = captain().fights({ cap: { down: true } });
  band.answer({ 'scars/cap': '20' });
  expect(band.questions['hardened/cap'].note).toContain('first of two');
  band.answer({ 'hardened/cap': '19' });
  expect(band.questions['hardened/second/cap'].note).toContain('second of two');
});

test('the slip starts with Contagion, and gives a hero’s 2 on the Plague Roll', () => {
  const { table, warband } = speedheimTable();
  const band = warband([unit('cap', 'captain', { plague: true })]);
  const slip = speedheim.slip(table.books.view(band.id));
  expect(slip[0].step).toBe('contagion');
  expect(slip.find(({ step }) => step === 'plague').when).toContain('a hero adds 2');
});
