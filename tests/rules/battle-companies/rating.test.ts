import { expect, test } from 'vitest';
import { battleForm } from '#shared/campaign/views/battle.ts';
import { muster, switched } from './company.ts';

/** Eight advances on the Path of the Warrior, and two purchases with the Influence of those games. */
function adelmar(rules) {
  const band = muster('rohan', { rules });
  const id = band.leader;
  band.advance(id, 7, { path: 'warrior' });
  band.advance(id, 8, { gain: 'strength' });
  band.buy(id, 'heavy-armour');
  band.advance(id, 5);
  band.advance(id, 6, { gain: 'attacks' });
  band.advance(id, 6, { gain: 'wounds' });
  band.advance(id, 10);
  band.advance(id, 10);
  band.advance(id, 12, { gain: 'heroic-presence' });
  return band.equip(id, 'lucky-talisman').row(id);
}

test('Adelmar is rated 82, itemised as in the book', () => {
  const { stats, notes } = adelmar();
  expect(stats.map(({ value }) => value)).toEqual([6, 4, 4, 4, 6, 2, 2, 4, 3, 1, 1, 82]);
  expect(stats.at(-1).because).toEqual([
    { label: 'Warrior of Rohan with shield', amount: 7 },
    { label: '+1 Fight, +1 Strength, +1 Courage', amount: 15 },
    { label: '+1 Attacks, +1 Wounds', amount: 20 },
    { label: '3 Might, 1 Will, 1 Fate', amount: 25 },
    { label: 'Lucky Talisman', amount: 5 },
    { label: 'Heroic Presence', amount: 5 },
    { label: 'Heavy armour', amount: 5 },
  ]);
  expect(notes.slice(0, 3).map(({ label }) => label)).toEqual(['Sword', 'Shield', 'Heavy armour']);
});

test('Adelmar is rated 86 where heroes pay for their starting wargear', () => {
  expect(adelmar(switched('payForStartingGear')).stats.at(-1).value).toBe(86);
});

test('a second Attack adds 14 to a hero with a bought shield', () => {
  const band = muster('mordor', { heroes: [3, 0, 1], influence: 1 });
  const id = band.leader;
  expect(band.buy(id, 'shield').points(id)).toBe(6 + 15 + 1);
  expect(band.advance(id, 6, { gain: 'attacks' }).points(id)).toBe(22 + 14);
});

test('built-in heavy armour is free, and a rise in Shoot is too', () => {
  const band = muster('minas-tirith', { heroes: [5, 0, 1] });
  band.advance(band.leader, 7, { path: 'ranger' });
  expect([band.stat(band.leader, 'Sh'), band.points(band.leader)]).toEqual([3, 8 + 15]);
});

test('a company rated 90 with an 8-point warrior missing is rated 82 for that game', () => {
  const band = muster('minas-tirith');
  band.edit(band.leader, (hero) => (hero.gains.will = 0));
  expect(band.rating.value).toBe(90);
  expect(band.fall(band.ids[5], 4).rating.value).toBe(82);
  expect(band.fight().table.books.all('battle').at(-1).sides[0].figures).toEqual({ rating: 82 });
  expect(band.play().rating.value).toBe(90);
});

test.each([
  ['loss', 2],
  ['draw', 3],
  ['win', 4],
])('a %s at equal ratings brings %i Influence', (result, influence) => {
  expect(muster('rohan').fight({}, { result, rating: 98 }).play().roster.influence).toBe(influence);
});

test('a scenario can add Influence', () => {
  const band = muster('rohan').fight({}, { details: { influence: 3 } });
  expect(band.play().roster.influence).toBe(5);
});

test.each([
  [84, undefined, 3],
  [114, 'Against the Odds: 2 re-rolls', 5],
  [115, 'Against the Odds: 3 re-rolls', 6],
  [400, 'Against the Odds: 10 re-rolls', 13],
])('rating 70 draws with %i', (rating, brief, influence) => {
  const band = muster('rohan');
  band.edit(band.leader, (hero) => (hero.profile.points = 0));
  band.set(band.sergeants[0], { absence: 'injured' });
  const { sides } = battleForm(band.table.books, [
    { warband: band.id, result: 'draw' },
    { warband: null, name: 'Raiders', result: 'draw', figures: { rating } },
  ]);
  expect(sides[0].totals[0].value).toBe(70);
  expect(sides[0].brief.find(({ tone }) => tone === 'good')?.label).toBe(brief);
  expect(band.fight({}, { result: 'draw', rating }).play().roster.influence).toBe(influence);
});

test('the bonus uses the ratings from before the battle, and goes only to the lower', () => {
  const strong = muster('mordor');
  const weak = muster('rohan', { table: strong.table });
  weak.set(weak.leader, { absence: 'injured' });
  strong.table.battle([
    { warband: strong.id, result: 'win' },
    { warband: weak.id, result: 'loss' },
  ]);
  strong.set(strong.leader, { status: 'gone' }).play();
  expect([strong.roster.influence, weak.play().roster.influence]).toEqual([4, 2 + 1]);
});

test('a warrior pays its profile’s price for wargear, however mighty, and whatever heroes pay', () => {
  const band = muster('rohan', { rules: switched('payForStartingGear') });
  const id = band.ids[6];
  band.edit(id, (warrior) => {
    warrior.profile.stats.attacks = 2;
    warrior.bought = ['shield'];
  });
  expect(band.points(id)).toBe(7 + 1);
});
