import { expect, test } from 'vitest';
import { StepContext } from '#shared/campaign/context.ts';
import { living } from '#shared/engine/roster.ts';
import { mordheim } from '#shared/games/mordheim/index.ts';
import { campaign } from './warbands.ts';

const read = (type, more = {}) => ({
  ...{ name: type, type, count: 1, points: 0, roles: [], stats: {}, weapons: [], keywords: [] },
  ...{ extras: [], experience: 0, notes: '', ...more },
});
const gear = (...names) => names.map((name) => ({ kind: 'gear', name }));

function adopted(fighters, more = {}) {
  const { table } = campaign();
  const band = table.warband('Imported');
  const complaints = table.act(() => {
    const draft = table.books.draft();
    const context = new StepContext(table.books, draft, {
      id: 'r1',
      warband: band.id,
      battle: null,
      pass: 0,
    });
    const said = mordheim.adopt(context, {
      name: '',
      faction: '',
      points: 0,
      state: {},
      fighters,
      ...more,
    });
    table.books.record({ kind: 'edit', title: 'Import' }, draft);
    return said;
  });
  return { band, complaints, fighters: living(band.roster) };
}

test('types, gear and state are matched through plurals and spellings', () => {
  const { band, complaints, fighters } = adopted(
    [
      read('Witch Hunter Captain', {
        name: 'Veit',
        extras: gear('Free Dagger', 'light armor', 'Mace'),
      }),
      read('Zealots', { count: 7 }),
      read('Dwarf Troll slayer'),
    ],
    { state: { gold: 35, wyrdstone: 2, stash: 'Sword, Moon cheese' } },
  );
  expect(band.roster).toMatchObject({
    type: 'witch-hunters',
    gold: 35,
    shards: 2,
    stash: ['sword'],
    foundedWith: 8,
  });
  expect(fighters.map(({ role, count }) => `${role} ${count}`)).toEqual([
    'hero 1',
    'henchman 5',
    'henchman 2',
    'hired sword 1',
  ]);
  expect(fighters[0]).toMatchObject({
    id: band.roster.leader,
    name: 'Veit',
    xp: 20,
    gear: ['dagger', 'light-armour', 'hammer'],
  });
  expect(complaints).toEqual([expect.stringContaining('Moon cheese')]);
});

test('advances and injuries that a profile already shows are not counted twice', () => {
  const champion = read('Champion', {
    stats: { M: '3', WS: '5' },
    experience: 12,
    extras: [{ kind: 'injury', name: 'Leg wound' }],
  });
  const { band, fighters } = adopted([champion], { faction: 'Middenheim Mercenaries' });
  const [row] = band.sheet.sections[0].fighters;
  expect(row.stats.slice(0, 4).map(({ value }) => value)).toEqual([3, 5, 3, 4]);
  expect([fighters[0].advances, row.badges]).toEqual([{ WS: 1 }, ['Leader']]);
});

test('an unknown fighter is kept, and reported', () => {
  const { complaints, fighters } = adopted([
    read('Tyrant', { stats: { T: '5', M: '✹' }, extras: gear('Gutplate') }),
  ]);
  expect(fighters).toMatchObject([{ type: 'Tyrant', profile: { T: 5, M: 4 }, notes: 'Gutplate' }]);
  expect(complaints).toHaveLength(3);
});

test('a hero is not taken for a hired sword, and unlisted equipment is pointed out', () => {
  const { complaints, fighters } = adopted([
    read('Troll slayer', { roles: ['hero'] }),
    read('Assassin Adept', { points: 145 }),
  ]);
  expect(fighters.map(({ role }) => role)).toEqual(['hero', 'hero']);
  expect(complaints.at(-1)).toContain('85 gc');
});
