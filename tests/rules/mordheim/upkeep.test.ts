import { expect, test } from 'vitest';
import {
  allowed,
  campaign,
  CAPTIVE,
  nextCost,
  nine,
  permanent,
  staff,
  turn,
  undead,
  warband,
  warrior,
} from './warbands.ts';

test('an unpaid camp shuts the beds that were bought, and its church gives no water', () => {
  const band = turn(warband(nine(), { gold: 20, foundedWith: 7, ...permanent('church') }), {
    pay: ['type'],
  });
  expect([band.roster.gold, band.roster.stash]).toEqual([0, []]);
  expect(() => band.fight()).toThrow(/2 beds short/);
});

test('upkeep is paid without a question where nothing is to be decided', () => {
  const band = warband([...nine(), staff('cartographer')], permanent()).fight();
  expect(band.playOn({}, 'wyrdstone').answer({ sell: '0' }).step).toBe('trading');
  expect(band.roster.gold).toBe(100 - 35);
});

test('a stable feeds each horse that a group rides, and each of a club’s buildings is paid for', () => {
  const riders = warrior('Riders', 'warrior', { count: 3, gear: ['horse'], beastMaster: true });
  const band = campaign((rules) => (rules.additions.ladder.upkeep = 2)).warband(
    [...nine(), riders],
    { camp: { built: ['stable', 'ladder', 'ladder'] } },
  );
  expect(nextCost(band)).toBe(`${3 * 5 + 2 * 2} gc`);
});

test('any warrior at liberty but the leader can be sacrificed, and leaves the equipment behind', () => {
  const others = [
    warrior('Dreg', 'dreg', { gear: ['dagger', 'axe'] }, 'undead'),
    warrior('Held', 'dreg', CAPTIVE, 'undead'),
    staff('cartographer'),
  ];
  const band = warband([...undead(), ...others], { type: 'undead', ...permanent() })
    .fight()
    .playOn({}, 'upkeep');
  expect(allowed(band, 'sacrifice')).toEqual(['dreg', 'necro', 'zombies']);
  expect(band.playOn({ sacrifice: { dreg: 1 } }).roster).toMatchObject({
    stash: ['axe'],
    fighters: { dreg: { status: 'dead' }, zombies: { count: 4 } },
  });
});

test.each([
  [1, []],
  [0, ['camp']],
])('with %i henchmen, and no hero given up unasked, %j goes unpaid', (count, unpaid) => {
  const [vampire, necro, zombies] = undead();
  const fighters = [vampire, necro, ...(count ? [{ ...zombies, count }] : [])];
  expect(turn(warband(fighters, { type: 'undead', ...permanent() })).roster.camp.unpaid).toEqual(
    unpaid,
  );
});

test('an Elf Ranger and a Troll Slayer each ask double to serve with the other', () => {
  const band = warband([
    ...nine(),
    warrior('Elf', 'elf-ranger'),
    warrior('Slayer', 'troll-slayer'),
  ]);
  expect([nextCost(band), turn(band).roster.gold]).toEqual(['60 gc', 100 - 40 - 20]);
});

test('Aenur moves on after one battle', () => {
  expect(turn(warband([...nine(), warrior('Aenur', 'aenur')])).roster.fighters.aenur.status).toBe(
    'gone',
  );
});
