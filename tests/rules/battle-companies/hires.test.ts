import { expect, test } from 'vitest';
import { muster } from './company.ts';

const RICH = { influence: 50 };

function hiring(hire, { company = 'rohan', keyword, ...answers } = {}) {
  const band = muster(company, RICH);
  if (keyword) band.edit(band.leader, (hero) => (hero.profile.keywords = [keyword]));
  band.shop('hire', { hire, ...answers, ...(keyword && { owner: band.leader }) });
  return Object.assign(band, { hired: band.newest().id });
}

test.each([
  ['local-scout', 4, 4, 'warrior', {}],
  ['vagabond', 3, 3, 'warrior', {}],
  ['mercenary-fighter', 40, 8, 'hero', {}],
  ['sage', 50, 9, 'hero', { power: '1' }],
  ['wandering-dwarf', 50, 9, 'hero', {}],
  ['wandering-elf', 50, 9, 'hero', {}],
  ['shaman', 50, 9, 'hero', { company: 'mordor', power: '1' }],
  ['falcon', 5, 4, 'warrior', { keyword: 'Elf' }],
  ['packhorse', 5, 3, 'warrior', { keyword: 'Orc' }],
  ['hunting-dog', 3, 4, 'warrior', { keyword: 'Hobbit' }],
  ['raven', 4, 3, 'warrior', { keyword: 'Dwarf' }],
  ['rhunish-drake', 15, 8, 'warrior', { keyword: 'Khandish' }],
  ['wild-warg', 7, 4, 'warrior', { keyword: 'Goblin' }],
])('%s is %i points and %i Influence, rolls as a %s and earns nothing', (...facts) => {
  const [hire, points, influence, rank, setting] = facts;
  const band = hiring(hire, setting);
  expect([band.points(band.hired), band.roster.influence]).toEqual([points, 50 - influence]);
  expect(band.sheet.figures[2].value).toBe(band.ids.length + (setting.keyword ? 0 : 1));
  band.fall(band.hired, 7);
  expect(band.rolls.at(-1).table).toBe(`${rank}-injury`);
  expect(band.model(band.hired).experience).toBe(0);
});

test.each([
  [
    'rohan',
    'local-scout vagabond mercenary-fighter sage wandering-dwarf wandering-elf falcon packhorse hunting-dog',
  ],
  ['mordor', 'local-scout vagabond mercenary-fighter shaman packhorse wild-warg'],
])('whom %s can hire', (company, expected) => {
  const offers = Object.values(muster(company, RICH).offers('hire'));
  expect(offers.flatMap(({ id, blocked }) => (blocked ? [] : id)).join(' ')).toBe(
    `${expected} back`,
  );
});

test('one wanderer at a time, who buys nothing but its own option', () => {
  const band = hiring('mercenary-fighter');
  expect(band.offers('hire').vagabond.blocked).toMatch(/1 wanderer at a time/);
  const forSale = Object.keys(band.offers(band.hired)).filter((id) => /^(buy|equip|swap)/.test(id));
  expect(forSale).toEqual(['buy/shield']);
  expect(band.buy(band.hired, 'shield').points(band.hired)).toBe(45);
  expect(band.shop(band.hired, { item: 'dismiss' }).offers('hire').vagabond.blocked).toBeFalsy();
});

test('a Mercenary takes 2 Influence after each game, or leaves', () => {
  const band = hiring('mercenary-fighter');
  expect(band.fight().play().roster.influence).toBe(42 + 2 - 2);
  band.fight().change((roster) => (roster.influence = 1));
  expect(band.play().model(band.hired).status).toBe('gone');
  expect(band.roster.influence).toBe(1);
});

test('a Mercenary is owed nothing for the game before its hiring', () => {
  const band = muster('rohan', { influence: 6 }).fight();
  band.play({ spend: 'hire', hire: 'mercenary-fighter' });
  expect([band.newest().status, band.roster.influence]).toEqual(['active', 0]);
});

test.each([
  [
    'sage',
    'rohan',
    'Aura of Dismay (4+), Immobilise (3+), Blinding Light (2+), Call Winds (3+), Enchanted Blades (3+), Call Winds (3+)',
    'call-winds',
  ],
  [
    'shaman',
    'mordor',
    'Fury (4+), Transfix (3+), Flameburst (4+), Wither (4+), Instill Fear (5+), Wither (4+)',
    'wither',
  ],
])('a %s rolls for one power', (hire, company, expected, choice) => {
  const known = [1, 2, 3, 4, 5, 6].map((face) => {
    const chosen = face === 6 && { 'power/choice': choice };
    const band = hiring(hire, { company, power: String(face), ...chosen });
    return band.notes(band.hired).at(-1);
  });
  expect(known.join(', ')).toBe(expected);
});

test('the leader and sergeants own one creature each', () => {
  const band = hiring('falcon', { keyword: 'Man' });
  band.set(band.ids[3], { rank: 'hero' }).start('armoury');
  const owners = band.answer({ spend: 'hire' }).answer({ hire: 'packhorse' }).options('owner');
  expect(Object.keys(owners)).toEqual([...band.sergeants, band.leader, 'back']);
  expect(owners[band.leader].blocked).toMatch(/has a creature/);
});

test('a Hunting Dog shares its master’s Courage, absence and end', () => {
  const band = hiring('hunting-dog', { keyword: 'Man' });
  expect(band.advance(band.leader, 5).stat(band.hired, 'C')).toBe(4);
  expect(band.fall(band.leader, 9).rating.value).toBe(98 - 22);
  band.fight().play().fall(band.leader, 2);
  expect(band.model(band.hired).status).toBe('gone');
});

test('a Packhorse stores 15 items, which are rated but give nothing', () => {
  const band = hiring('packhorse', { keyword: 'Man' });
  for (let items = 0; items < 14; items++) band.buy(band.hired, 'shield');
  band.equip(band.hired, 'rallying-horn');
  expect([band.points(band.hired), band.stat(band.hired, 'D')]).toEqual([5 + 14 + 5, 4]);
  expect(band.offers(band.hired)['equip/torch'].blocked).toMatch(/15 items at most/);
  band.fight().answer({ spend: 'reinforce' }).answer({ reinforcements: '1' });
  expect(band.options('reinforcements/raise')[1].detail).toBe('+1, 1 Influence.');
});

test('a Mercenary stays for the company’s last 2 Influence, and never leads it', () => {
  const band = hiring('mercenary-fighter').change((roster) => (roster.influence = 0));
  for (const id of band.sergeants) band.set(id, { status: 'dead' });
  band.fall(band.leader, 2);
  expect(band.model(band.hired)).toMatchObject({ status: 'active', rank: 'hero' });
  expect(band.roster.influence).toBe(0);
});

test('a Rhûnish Drake is for the leader alone, and a sergeant may own a Falcon', () => {
  const band = muster('rohan', RICH);
  const [sergeant] = band.sergeants;
  band.shop('hire', { hire: 'falcon', owner: sergeant });
  expect(band.newest().owner).toBe(sergeant);
  for (const id of band.ids) band.edit(id, (model) => (model.profile.keywords = ['Easterling']));
  const owners = band
    .start('armoury')
    .answer({ spend: 'hire' })
    .answer({ hire: 'rhunish-drake' })
    .options('owner');
  expect(band.sergeants.map((id) => owners[id].blocked)).toEqual(
    Array(2).fill('It is only for the leader.'),
  );
});

test('a Wandering Elf’s bow counts towards the limit', () => {
  const band = muster('rohan', RICH);
  const offers = band.set(band.leader, { bought: ['bow'] }).offers('hire');
  expect([offers['wandering-elf'].blocked, offers.vagabond.blocked]).toEqual([
    'The company may have 3 bows.',
    undefined,
  ]);
});

test('a Packhorse stores no Large item and no mount, and lends its owner’s Courage to nobody', () => {
  const band = hiring('packhorse', { keyword: 'Man' });
  const offers = band.offers(band.hired);
  expect(offers['equip/backpack'].blocked).toBe('Only Small items are stored.');
  expect(offers).not.toHaveProperty('buy/horse');
  expect(band.stat(band.hired, 'C')).toBe(3);
});

test('a creature whose owner dies in the same battle goes with the owner, whatever it rolls', () => {
  const band = hiring('falcon', { keyword: 'Man' });
  band.fight({ [band.leader]: { casualty: true }, [band.hired]: { casualty: true } });
  band.play({ [`injury/${band.leader}`]: '11', [`injury/${band.hired}`]: '11' });
  expect(band.model(band.hired).status).toBe('gone');
});
