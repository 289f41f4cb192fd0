import { describe, expect, test } from 'vitest';
import { dice, muster } from './company.ts';

const CASUALTY = { casualty: true };

test.each([
  [2, 'Dead', 'dead', undefined],
  [3, 'Dead', 'dead', undefined],
  [4, 'Injured', 'active', 'injured'],
  [5, 'Injured', 'active', 'injured'],
  ...[6, 7, 8, 9, 10, 11, 12].map((total) => [total, 'Full Recovery', 'active', undefined]),
])('a warrior who rolls %i is %s', (total, result, status, absence) => {
  const band = muster('rohan');
  const id = band.ids[3];
  band.fall(id, total);
  expect([band.model(id).status, band.model(id).absence]).toEqual([status, absence]);
  expect(band.rolls).toMatchObject([{ table: 'warrior-injury', result }]);
  expect(band.model(id).experience).toBe(status === 'dead' ? 0 : 1);
});

test.each([
  [2, 'Dead', { status: 'dead' }],
  [3, 'Lost in Battle', { absence: 'lost' }],
  [4, 'Arm Wound', { wounds: ['arm'] }],
  [5, 'Leg Wound', { wounds: ['leg'] }],
  [6, 'Full Recovery', {}],
  [7, 'Full Recovery', {}],
  [8, 'Full Recovery', {}],
  [9, "It's Just a Scratch", { absence: 'injured' }],
  [10, 'Old Battle Wound', { wounds: ['old'] }],
  [11, 'The Wounds of a Hero', { influence: 2 + 5 }],
  [12, 'Protected by the Valar', { fate: 2 }],
])('a hero who rolls %i has %s', (total, result, expected) => {
  const band = muster('rohan');
  const id = band.leader;
  band.fall(id, total, total === 11 ? { [`reward/${id}`]: '5' } : {});
  const { status, absence, wounds, gains } = band.model(id);
  expect({ status, absence, wounds, fate: gains.fate, influence: band.roster.influence }).toEqual({
    ...{ status: 'active', wounds: [], fate: 1, influence: 2 },
    ...expected,
  });
  expect(band.rolls[0]).toMatchObject({ table: 'hero-injury', result });
});

describe('a hero with a Leg Wound', () => {
  const limping = () => {
    const band = muster('rohan');
    return band.fall(band.leader, 5);
  };

  test('moves 5", at the same rating', () => {
    const band = limping();
    expect([band.stat(band.leader, 'Mv'), band.points(band.leader)]).toEqual([5, 22]);
  });

  test.each([{ fled: true }, { fled: true, casualty: true }])('keeps it on fleeing', (marks) => {
    const band = limping();
    band.fight({ [band.leader]: marks }).play();
    expect(band.model(band.leader)).toMatchObject({ wounds: ['leg'], experience: 2 });
    expect(band.rolls).toHaveLength(1);
  });

  test.each([
    [7, { status: 'active', wounds: [] }],
    [5, { status: 'gone' }],
    [12, { wounds: ['leg'] }],
    [4, { wounds: ['leg', 'arm'] }],
  ])('rolls %i', (total, expected) => {
    const band = limping();
    expect(band.fall(band.leader, total).model(band.leader)).toMatchObject(expected);
  });

  test('and an Arm Wound heals the one that the player picks', () => {
    const band = limping();
    band.fall(band.leader, 4).fall(band.leader, 6, { [`heal/${band.leader}`]: 'arm' });
    expect(band.model(band.leader).wounds).toEqual(['leg']);
  });
});

test('an Arm Wound costs the use of shield and bow, and a second retires the hero', () => {
  const band = muster('rohan', { heroes: [0, 1, 6] });
  const archer = band.sergeants[1];
  band.fall(band.leader, 4).fall(archer, 4);
  expect(band.stat(band.leader, 'D')).toBe(4);
  expect(band.row(archer).weapons).toEqual([]);
  expect(band.offers(archer)['buy/shield'].blocked).toMatch(/Arm Wound/);
  expect(band.offers(archer)['buy/throwing-spears'].blocked).toBeUndefined();
  expect(band.fall(archer, 4).model(archer).status).toBe('gone');
});

test('the Valar raise Fate no higher than 3', () => {
  const band = muster('rohan');
  for (let times = 0; times < 3; times++) band.fall(band.leader, 12);
  expect(band.stat(band.leader, 'Fate')).toBe(3);
});

test.each([
  [2, 'dead', undefined],
  [7, 'active', undefined],
  [9, 'active', 'injured'],
])('a Scratch rolled again as %i stands', (total, status, absence) => {
  const band = muster('rohan');
  const key = `injury/${band.leader}`;
  band.fight({ [band.leader]: CASUALTY }).answer({ [key]: '45' });
  expect(band.questions[`${key}/reroll`].note).toMatch(/Unhurt 19\/36.*lost 2\/36.*retired 1\/36/);
  band.play({ [`${key}/reroll`]: 'yes', [`${key}/again`]: dice(total) });
  expect([band.model(band.leader).status, band.model(band.leader).absence]).toEqual([
    status,
    absence,
  ]);
});

test('an injured warrior misses one game, earns nothing from it, and is back for the next', () => {
  const band = muster('rohan');
  const id = band.ids[4];
  band.fall(id, 4);
  expect(() => band.fight({ [id]: {} })).toThrow(/cannot take part: Injured/);
  band.fight().play();
  expect([band.row(id).absent, band.model(id).experience]).toEqual([undefined, 1]);
});

test.each([
  ['win', 'active', undefined],
  ['draw', 'active', 'injured'],
  ['loss', 'dead', undefined],
])('a %s settles Lost in Battle, and heals nothing', (result, status, absence) => {
  const band = muster('rohan');
  band.fall(band.leader, 5).fall(band.leader, 3);
  expect(band.sheet.brief[0].text).toMatch(/Secure the Area or A Daring Rescue/);
  band.fight({}, { result }).play();
  const hero = band.model(band.leader);
  expect([hero.status, hero.absence, hero.wounds]).toEqual([status, absence, ['leg']]);
});

test('each Old Battle Wound is rolled before every game, and any 1 benches the hero', () => {
  const band = muster('rohan');
  const id = band.leader;
  const rolls = (first, second) => ({
    [`old-wound/${id}/1`]: first,
    [`old-wound/${id}/2`]: second,
  });
  band.set(id, { wounds: ['old', 'old'] });
  expect(() => band.fight()).toThrow(/must roll for old wounds/);
  band.start('old-wounds').play(rolls('6', '1'));
  expect(band.rating.value).toBe(98 - 22);
  band.fight().play();
  expect(band.model(id).experience).toBe(0);
  band.start('old-wounds').play(rolls('2', '2'));
  expect(band.rating.value).toBe(98);
});

describe('remedies', () => {
  test('Healing Herbs add 1 to every roll, and 13 reads as 12', () => {
    const band = muster('rohan');
    const [healer, hero, , warrior] = band.ids;
    band.set(healer, { equipment: ['healing-herbs'] });
    band.fight({ [hero]: CASUALTY, [warrior]: CASUALTY }).play({
      [`use/${healer}/healing-herbs`]: 'yes',
      [`injury/${hero}`]: '66',
      [`injury/${warrior}`]: '12',
    });
    expect(band.rolls.map(({ result }) => result)).toEqual(['Protected by the Valar', 'Injured']);
    expect(band.model(healer).equipment).toEqual([]);
  });

  test('a casualty cannot use its Herbs', () => {
    const band = muster('rohan');
    band.set(band.leader, { equipment: ['healing-herbs'] }).fight({ [band.leader]: CASUALTY });
    expect(Object.keys(band.questions)).toEqual([`injury/${band.leader}`]);
  });

  test('Waybread replaces the roll, and a scroll read in the battle is gone', () => {
    const band = muster('rohan');
    const [hero, reader] = band.ids;
    band.set(hero, { equipment: ['elvish-waybread'], wounds: ['arm'] });
    band.set(reader, { equipment: ['scroll-of-courage'] });
    band.fight({ [hero]: CASUALTY }).play({
      [`use/${hero}/elvish-waybread`]: 'yes',
      [`use/${reader}/scroll-of-courage`]: 'yes',
    });
    expect(band.rolls).toEqual([]);
    expect(band.model(hero)).toMatchObject({ equipment: [], wounds: [] });
    expect(band.model(reader).equipment).toEqual([]);
  });
});

describe('succession', () => {
  test('a chosen sergeant replaces a dead leader, and another hero fills the vacancy', () => {
    const band = muster('rohan');
    const [, first, second, risen] = band.ids;
    band.set(risen, { rank: 'hero' }).fall(band.leader, 2, { leader: second, sergeants: [risen] });
    expect([first, second, risen].map((id) => band.model(id).rank)).toEqual([
      'sergeant',
      'leader',
      'sergeant',
    ]);
  });

  test('with no hero left, the next warrior to become one leads', () => {
    const band = muster('rohan');
    for (const id of band.ids.slice(0, 3)) band.fall(id, 2);
    expect(band.sheet.warnings).toEqual(['The company has no leader.']);
    band.earnRoll(band.ids[3]).play({ [`progress/${band.ids[3]}/1`]: '6' });
    expect(band.model(band.ids[3]).rank).toBe('leader');
  });
});

test('two bundles of Herbs do not add up, one kept adds nothing, and none is asked for with no casualty', () => {
  const band = muster('rohan');
  const [one, other, , warrior] = band.ids;
  for (const id of [one, other]) band.set(id, { equipment: ['healing-herbs'] });
  expect(band.fight().step).toBe('spending');
  band.play().fight({ [warrior]: CASUALTY });
  const use = (id) => ({ [`use/${id}/healing-herbs`]: 'yes' });
  expect(() => band.answer({ ...use(one), ...use(other) })).toThrow('would add nothing');
  band.play({ ...use(one), [`injury/${warrior}`]: dice(4) });
  expect([band.model(warrior).absence, band.model(other).equipment]).toEqual([
    'injured',
    ['healing-herbs'],
  ]);
});

test('a scroll read in the battle spares its reader no injury roll', () => {
  const band = muster('rohan');
  const id = band.leader;
  band
    .set(id, { equipment: ['scroll-of-courage', 'torch'] })
    .fall(id, 5, { [`use/${id}/scroll-of-courage`]: 'yes' });
  expect(band.model(id)).toMatchObject({ wounds: ['leg'], equipment: ['torch'] });
});

test('the most experienced heir is offered first, and a third sergeant is never made', () => {
  const band = muster('rohan');
  const [leader, first, second, risen, spare] = band.ids;
  band
    .set(second, { experience: 1 })
    .set(risen, { rank: 'hero' })
    .set(spare, { rank: 'hero', experience: 2 });
  band.fall(leader, 2).fight().play();
  expect([first, second, risen, spare].map((id) => band.model(id).rank)).toEqual([
    'sergeant',
    'leader',
    'hero',
    'sergeant',
  ]);
});

test('the odds of a second roll count a second Leg Wound as the end', () => {
  const band = muster('rohan');
  const key = `injury/${band.leader}`;
  band
    .set(band.leader, { wounds: ['leg'] })
    .fight({ [band.leader]: CASUALTY })
    .answer({ [key]: dice(9) });
  expect(band.questions[`${key}/reroll`].note).toContain('dead or retired 5/36');
});
