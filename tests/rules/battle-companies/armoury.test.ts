import { describe, expect, test } from 'vitest';
import { muster, switched } from './company.ts';

const RICH = { influence: 50 };
const spent = (band) => RICH.influence - band.roster.influence;
const sold = (offers) =>
  Object.keys(offers).flatMap((id) =>
    id.startsWith('buy/') && !offers[id].blocked ? id.slice(4) : [],
  );

describe('wargear', () => {
  const PRICES = [
    ['bow dwarf-bow dwarf-longbow orc-bow short-bow uruk-hai-bow', 1, 5, 1],
    ['crossbow elf-bow esgaroth-bow longbow', 2, 5, 2],
    ['shield spear pike lance war-spear', 1, 5, 1],
    ['two-handed-weapon elven-sword throwing-weapons heavy-armour', 1, 5, 1],
    ['throwing-spears', 2, 5, 1],
    ['horse warg fell-warg spectral-steed', 5, 10, 3],
    ['armoured-horse', 8, 15, 4],
    ['pick-hammer mattock blowpipe', 1, 5, 1],
    ['smoke-bombs', 1, 5, 2],
    ['elven-glaive pony', 2, 5, 2],
    ['war-goat', 6, 10, 2],
    ['war-camel', 6, 10, 3],
    ['chariot', 25, 35, 10],
  ].flatMap(([items, ...price]) => items.split(' ').map((item) => [item, ...price]));

  test.each(PRICES)('%s is %i/%i points and %i Influence', (item, low, high, influence) => {
    const band = muster('cirith-ungol', { ...RICH, rules: switched('anyWargear') });
    const id = band.leader;
    expect([band.buy(id, item).points(id), spent(band)]).toEqual([23 + low, influence]);
    band.edit(id, (hero) => (hero.gains.wounds = 1));
    expect(band.points(id)).toBe(33 + high);
  });

  test('a warrior buys its profile’s options, and a hero those of the whole company', () => {
    const band = muster('minas-tirith', RICH);
    band.set(band.ids[5], { starting: [] });
    expect(sold(band.offers(band.ids[5]))).toEqual(['shield', 'spear', 'bow']);
    expect(sold(band.offers(band.leader))).toEqual(['spear', 'lance', 'bow', 'longbow', 'horse']);
  });

  test('a warrior pays its profile’s points, and a longbow takes a Citadel Guard’s spear', () => {
    const band = muster('minas-tirith', RICH);
    const id = band.ids[3];
    band.earnRoll(id).play({ [`progress/${id}/1`]: '4' });
    expect(band.offers(id)['buy/longbow'].blocked).toBe('The company may have 2 bows.');
    band.shop(band.ids[5], { item: 'discard/bow' }).buy(id, 'longbow').buy(id, 'horse');
    expect(band.points(id)).toBe(9 + 1 + 7);
    expect(band.notes(id)).not.toContain('Spear');
  });

  test('a swapped hand weapon adds 1 point to a warrior, however often it is swapped', () => {
    const band = muster('rohan', RICH);
    const id = band.ids[6];
    for (const weapon of ['buy/axe', 'buy/mace']) band.shop(id, { item: 'swap', weapon });
    expect([band.notes(id), band.points(id), spent(band)]).toEqual([['Armour', 'Mace'], 8, 2]);
  });

  test('discarding refunds nothing, and lowers Defence and an option’s points', () => {
    const band = muster('rohan', RICH);
    const id = band.ids[3];
    band.shop(id, { item: 'discard/shield' }).shop(id, { item: 'discard/armour' });
    expect([band.stat(id, 'D'), band.points(id), spent(band)]).toEqual([3, 8, 0]);
  });

  test('a shield adds no Defence beside a bow, except to a mounted Expert Rider', () => {
    const band = muster('rohan', RICH);
    const id = band.leader;
    expect(band.buy(id, 'bow').buy(id, 'horse').stat(id, 'D')).toBe(4);
    expect(band.set(id, { abilities: ['expert-rider'] }).stat(id, 'D')).toBe(5);
    expect(band.offers(id)['buy/armoured-horse'].blocked).toBe('Discard the Horse first.');
  });

  test('what the purse cannot cover takes the organiser’s word', () => {
    const band = muster('rohan', { influence: 2 });
    band.start('armoury').answer({ spend: band.leader });
    expect(() => band.answer({ item: 'buy/horse' })).toThrow(/costs 3 Influence/);
    expect(band.answer({ item: 'buy/horse' }, 'A loan').roster.influence).toBe(-1);
  });
});

describe('equipment', () => {
  test.each([
    ['arrow-poison', 'Small', 1, 1, 'Evil'],
    ['blade-poison', 'Small', 1, 1, 'Evil'],
    ['backpack', 'Large', 2, 3, ''],
    ['climbing-ropes', 'Small', 1, 1, ''],
    ['torch', 'Small', 1, 1, ''],
    ['company-standard', 'Large', 10, 6, ''],
    ['concealing-cloak', 'Small', 3, 2, ''],
    ['manacles', 'Small', 3, 2, ''],
    ['dwarven-brew', 'Large', 2, 2, 'heroes'],
    ['elvish-waybread', 'Small', 3, 3, 'Good'],
    ['healing-herbs', 'Small', 3, 3, 'heroes'],
    ['lucky-talisman', 'Small', 5, 4, 'heroes'],
    ['map', 'Small', 3, 3, 'heroes'],
    ['rallying-horn', 'Small', 5, 5, ''],
    ['scroll-of-courage', 'Small', 2, 2, 'heroes'],
    ['scroll-of-hidden-paths', 'Small', 2, 4, 'heroes'],
    ['seeing-stone', 'Small', 5, 6, 'heroes'],
    ['war-drum', 'Large', 10, 3, 'Evil'],
    ['whip', 'Small', 2, 1, 'Evil'],
  ])('%s is %s, %i points and %i Influence', (item, size, points, influence, limit) => {
    const [good, evil] = [muster('rohan', RICH), muster('mordor', RICH)];
    const [band, other] = limit === 'Evil' ? [evil, good] : [good, evil];
    const before = band.rating.value;
    band.equip(band.leader, item);
    expect([band.rating.value - before, spent(band)]).toEqual([points, influence]);
    const { detail, blocked = 'only for  ' } = other.offers(other.ids[4])[`equip/${item}`];
    expect(detail).toContain(size);
    expect(/only for (\w*)/.exec(blocked)[1]).toBe(limit);
  });

  test('a model carries one Large and one Small item, or four Small with a Backpack', () => {
    const band = muster('rohan', RICH);
    const id = band.leader;
    expect(band.equip(id, 'torch').offers(id)['equip/map'].blocked).toMatch(/1 Small item/);
    for (const item of ['backpack', 'map', 'manacles', 'climbing-ropes']) band.equip(id, item);
    const offers = band.offers(id);
    expect(offers['equip/seeing-stone'].blocked).toMatch(/4 Small items/);
    expect(offers['equip/company-standard'].blocked).toMatch(/1 Large item/);
    expect(offers['drop/backpack'].blocked).toBe('Empty it first.');
  });
});

test('a warrior buys a Torch once, and a hero may carry two Scrolls in a Backpack', () => {
  const band = muster('rohan', RICH);
  const [hero, warrior] = [band.leader, band.ids[4]];
  band.equip(warrior, 'backpack').equip(warrior, 'torch');
  expect(band.offers(warrior)['equip/torch'].blocked).toMatch(/has one/);
  band.equip(hero, 'backpack').equip(hero, 'scroll-of-courage').equip(hero, 'scroll-of-courage');
  expect(band.model(hero).equipment).toHaveLength(3);
  expect(band.shop(warrior, { item: 'drop/backpack' }).model(warrior).equipment).toEqual(['torch']);
});

test('heavy armour is an upgrade of armour, so a hero without any cannot buy it', () => {
  const band = muster('rohan', RICH);
  const offers = band.shop(band.leader, { item: 'discard/armour' }).offers(band.leader);
  expect(offers['buy/heavy-armour'].blocked).toBe('It upgrades armour.');
});

test('a hero with an Arm Wound buys no two-handed weapon, but one with a Leg Wound does', () => {
  const band = muster('mordor', RICH);
  const barred = (wound) =>
    band.set(band.leader, { wounds: [wound] }).offers(band.leader)['buy/two-handed-weapon'].blocked;
  expect([barred('arm'), barred('leg')]).toEqual(['The Arm Wound rules it out.', undefined]);
});

test('an Expert Rider on foot slings the shield, and an Arm Wound slows nobody', () => {
  const band = muster('rohan');
  band.set(band.leader, { bought: ['bow'], abilities: ['expert-rider'] });
  band.set(band.sergeants[0], { wounds: ['arm'] });
  expect([band.stat(band.leader, 'D'), band.stat(band.sergeants[0], 'Mv')]).toEqual([4, 6]);
});

test('a model outside the bow limit buys a bow in a company that is at it, and is not counted', () => {
  const band = muster('minas-tirith', RICH);
  band.edit(band.ids[3], (model) => (model.profile.outsideBowLimit = true));
  expect(band.buy(band.ids[3], 'bow').sheet.warnings).toEqual([]);
});

test('nothing is bought for a hero who is Lost in Battle', () => {
  const band = muster('rohan', RICH);
  band.fall(band.leader, 3).start('armoury');
  expect(() => band.answer({ spend: band.leader })).toThrow('Lost in Battle');
});

test('a Citadel Guard keeps the spear without a longbow, as does a hero who buys one', () => {
  const band = muster('minas-tirith', RICH);
  const id = band.ids[3];
  expect(
    band
      .earnRoll(id)
      .play({ [`progress/${id}/1`]: '4' })
      .notes(id),
  ).toContain('Spear');
  band.set(id, { rank: 'hero' }).shop(band.ids[5], { item: 'discard/bow' });
  expect(band.buy(id, 'longbow').notes(id)).toContain('Spear');
  expect(band.offers(id)).not.toHaveProperty('buy/longbow');
});
