import { expect, test } from 'vitest';
import { bearing, campaign, d66 } from './warbands.ts';

test.each([
  [11, 13, 'Killed', { status: 'dead', artefact: null }],
  [14, 14, 'Gut Wound', { injuries: ['gut-wound'] }],
  [15, 15, 'Cracked Rib', { injuries: ['cracked-rib'] }],
  [16, 16, 'Blinded in One Eye', { injuries: ['blinded-in-one-eye'] }],
  [21, 21, 'Fractured Arm', { injuries: ['fractured-arm'] }],
  [22, 22, 'Broken Leg', { injuries: ['broken-leg'] }],
  [23, 23, 'Concussion', { injuries: ['concussion'] }],
  [24, 36, 'Lost Renown', { renown: 0 }],
  [41, 65, 'Flesh Wound', {}],
  [66, 66, 'Survive Against the Odds', { renown: 2 }],
])('injury %i–%i is %s', (from, to, result, change) => {
  for (const dice of d66(from, to)) {
    const band = campaign({ fighters: { b: { renown: 1, ...bearing('jade-ring') } } });
    const before = band.fighter('b');
    band.fight({ down: 'b' }).answer({ 'injury/b': dice });
    expect(band.fighter('b')).toMatchObject({ ...before, ...change });
    expect(band.rolls).toMatchObject([{ table: 'injury', result }]);
  }
});

test.each(['19', '7', '07'])('%s is refused as a D66', (dice) => {
  const band = campaign().fight({ down: 'b' });
  expect(() => band.answer({ 'injury/b': dice })).toThrow(/cannot show|takes 2 dice/);
});

test('a second Broken Leg is a Flesh Wound, and renown stays from 0 to 3', () => {
  const band = campaign({ fighters: { b: { injuries: ['broken-leg'] }, d: { renown: 3 } } });
  band.fight({ down: 'bcd' }).answer({ 'injury/b': '22', 'injury/c': '24', 'injury/d': '66' });
  expect(band.roster.fighters).toMatchObject({
    b: { injuries: ['broken-leg'] },
    c: { renown: 0 },
    d: { renown: 3 },
  });
  expect(band.lines).toContain('B already has Broken Leg, so it is a Flesh Wound.');
});

test('a leader is reprieved once, then dies, and with only an ally left is replaced free', () => {
  const band = campaign({ fighters: { a: bearing('jade-ring'), b: { role: 'allied hero' } } });
  band.stock({ name: 'Captain', role: 'hero', points: 200 });
  band.fight({ down: 'a' }).after({ 'injury/a': '12' });
  expect(band.fighter('a')).toMatchObject({
    status: 'active',
    renown: 0,
    traits: ['hardy-constitution'],
  });

  band.fight({ down: 'a' }).after({ 'injury/a': '12' }, 'manage');
  expect(band.fighter('a')).toMatchObject({ status: 'dead', artefact: null });
  expect(Object.keys(band.questions)).toEqual(['free-leader']);
  band.after();
  const leaders = Object.values(band.roster.fighters).filter(({ leader }) => leader);
  expect(leaders).toMatchObject([{ type: 'Captain', renown: 1, traits: ['ferocious-combatant'] }]);
  expect(band.roster.glory).toBe(6);
});

test('the successor is a hero who survived the same step, and gains renown and a trait', () => {
  const hero = { role: 'hero' };
  const band = campaign({ fighters: { b: hero, c: hero } }).fight({ down: 'ab' });
  band.after({
    'injury/a': '11',
    'injury/a/reprieve': 'no',
    'injury/b': '13',
    'trait/c': 'resourceful',
  });
  expect(band.fighter('c')).toMatchObject({ leader: true, renown: 1, traits: ['resourceful'] });
});

test('a chosen successor keeps the renown and trait that they have', () => {
  const veteran = { role: 'hero', renown: 2, traits: ['unyielding'] };
  const band = campaign({ fighters: { a: { renown: 0 }, b: { role: 'hero' }, c: veteran } });
  band.fight({ down: 'a' }).after({ 'injury/a': '11', successor: 'c' });
  expect(band.fighter('c')).toMatchObject({ ...veteran, leader: true });
});

test('an Immortal makes no injury roll', () => {
  const band = campaign({ fighters: { a: { traits: ['immortal'] } } }).fight({ down: 'ab' });
  expect(Object.keys(band.questions)).toEqual(['injury/b']);
});

test('with no hero in the library, the free leader is a new type, a hero of the warband’s faction', () => {
  const band = campaign({ fighters: { a: { renown: 0 } } }).stock(
    { name: 'Envoy', role: 'hero', faction: 'Elves' },
    { name: 'Guard' },
  );
  band.fight({ down: 'a' }).after({ 'injury/a': '11' }, 'manage');
  expect(band.questions['free-leader'].input.options.map(({ id }) => id)).toEqual(['new']);
  const card = { ...band.answer().questions.type.preset, name: 'Captain' };
  expect(() => band.answer({ type: { ...card, faction: 'Elves' } })).toThrow(/own faction/);
  const [name] = Object.keys(band.answer({ type: card }).questions);
  const leader = Object.values(band.answer({ [name]: 'Vask' }).roster.fighters).at(-1);
  expect(leader).toMatchObject({ name: 'Vask', type: 'Captain', leader: true, renown: 1 });
  expect(leader.traits).toHaveLength(1);
});

test('a successor leads, with a level of renown, before the renown rolls', () => {
  const band = campaign({ fighters: { a: { renown: 0 }, b: { role: 'hero' } } }).fight({
    down: 'a',
  });
  expect(band.after({ 'injury/a': '11' }, 'renown').fighter('b')).toMatchObject({
    leader: true,
    renown: 1,
  });
});
