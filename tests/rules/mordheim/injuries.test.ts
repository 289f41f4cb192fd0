import { describe, expect, test } from 'vitest';
import { campaign, nine, staff, undead, warband, warrior } from './warbands.ts';

const hansDown = { marks: { hans: { out: 1 } } };

function injured(roll, more = {}, band = warband()) {
  const further = Object.entries(more).map(([key, dice]) => [`injury/hans/${key}`, dice]);
  return band
    .fight(hansDown)
    .playOn({ 'injury/hans': roll, ...Object.fromEntries(further) }, 'exploration');
}
const hans = (band) => band.roster.fighters.hans;

describe('the heroes’ chart', () => {
  test.each(['11', '12', '13', '14', '15'])('%s is Dead, and the gear is lost', (roll) => {
    const band = injured(roll);
    expect([hans(band).status, band.roster.stash]).toEqual(['dead', []]);
    expect(band.rolls[0]).toMatchObject({ table: 'serious-injury', result: 'Dead' });
  });

  test.each([
    ['22', 'M', 3],
    ['26', 'T', 2],
    ['31', 'BS', 2],
    ['33', 'I', 2],
    ['34', 'WS', 3],
  ])('%s lowers %s to %i', (roll, stat, value) => {
    expect(injured(roll).stat('hans', stat)).toBe(value);
  });

  test.each([
    ['23', { how: '1' }, ['severe-arm-wound'], 0],
    ['23', { how: '2' }, [], 1],
    ['24', { how: '3' }, ['stupidity'], 0],
    ['24', { how: '4' }, ['frenzy'], 0],
    ['25', { how: '1' }, ['smashed-leg'], 0],
    ['25', { how: '6' }, [], 1],
    ['32', {}, ['old-battle-wound'], 0],
    ['35', { games: '5' }, [], 3],
    ['41', {}, [], 0],
    ['55', {}, [], 0],
    ['62', {}, ['hardened'], 0],
    ['63', {}, ['hardened'], 0],
    ['64', {}, ['horrible-scars'], 0],
  ])('%s with %o leaves %o and %i games to miss', (roll, more, injuries, misses) => {
    expect(hans(injured(roll, more))).toMatchObject({ status: 'active', injuries, misses });
  });

  test.each(['16', '21'])('%s rolls D6 more, ignoring Dead, Captured and itself', (roll) => {
    const more = {
      many: '2',
      more1: '11',
      'more1/2': '61',
      'more1/3': '16',
      'more1/4': '22',
      more2: '34',
    };
    expect(hans(injured(roll, more)).injuries).toEqual(['leg-wound', 'hand-injury']);
  });

  test('36 is Robbed, and 66 is worth a point of experience', () => {
    expect(hans(injured('36')).gear).toEqual([]);
    expect(hans(injured('66')).xp).toBe(8 + 1 + 1);
  });

  test.each([
    ['3', /who struck the blow/],
    ['4', /^the leader of Strangers/],
    ['5', /^Strangers$/],
    ['6', /^all like Strangers/],
  ])('56 with a %s names the hated', (hatred, hated) => {
    expect(hans(injured('56', { hatred })).hates[0]).toMatch(hated);
  });

  test('65: a winner gains 50 gc and 2 experience; a loser rolls 11 to 35 and is stripped', () => {
    const won = injured('65', { duel: 'yes' });
    expect([won.roster.gold, hans(won).xp]).toEqual([150, 11]);
    const lost = injured('65', { duel: 'no', lost: '36', 'lost/2': '33' });
    expect(hans(lost)).toMatchObject({ injuries: ['nervous-condition'], gear: ['lucky-charm'] });
  });

  test('losing the second eye retires a hero', () => {
    const band = warband().change((roster) =>
      roster.fighters.hans.injuries.push('blinded-in-one-eye'),
    );
    expect(hans(injured('31', {}, band)).status).toBe('gone');
  });

  test('a missed game clears once the warband has played one', () => {
    const band = injured('23', { how: '2' }).playOn();
    expect(band.row('hans').absent).toBe('Misses 1 game');
    expect(band.fight().playOn().row('hans').absent).toBeUndefined();
    expect(hans(band).xp).toBe(9);
  });

  test.each([
    ['1', false],
    ['2', true],
  ])('an old battle wound rolls %s before the battle', (roll, fights) => {
    const band = injured('32').playOn();
    expect(() => band.fight()).toThrow(/old battle wound/);
    band.start('old-wounds').play({ 'wound/hans': roll });
    expect('hans' in band.side().fighters).toBe(fights);
  });
});

test.each([
  ['1', 3, 'dead'],
  ['2', 3, 'dead'],
  ['3', 4, 'active'],
  ['6', 4, 'active'],
])('a henchman or hired sword rolls %s', (roll, count, status) => {
  const band = warband([...nine(), warrior('Pit', 'pit-fighter')]);
  band.fight({ marks: { spears: { out: 2 }, pit: { out: 1 } } });
  band.playOn({ 'injury/spears': roll, 'injury/spears/2': '5', 'injury/pit': roll });
  expect(band.roster.fighters).toMatchObject({ spears: { count }, pit: { status } });
});

describe('the surgeon', () => {
  const attended = (changeRules?) => campaign(changeRules).warband([...nine(), staff('surgeon')]);

  test('a Deep Wound of 3 games, a D6 of 4 and a D3 of 2 leave 1 game', () => {
    expect(hans(injured('35', { surgeon: '4', games: '6', care: '3' }, attended())).misses).toBe(1);
  });

  test('games to miss never fall below none', () => {
    expect(hans(injured('35', { surgeon: '2', games: '1', care: '6' }, attended())).misses).toBe(0);
  });

  test('a 1 cures anything from 11 to 35, Dead included unless the switch is on', () => {
    expect(hans(injured('11', { surgeon: '1' }, attended())).status).toBe('active');
    expect(hans(injured('36', {}, attended())).gear).toEqual([]);
    const strict = attended((rules) => (rules.switches.deadStayDead = true));
    expect(hans(injured('11', {}, strict)).status).toBe('dead');
    expect(strict.rolls).toHaveLength(1);
  });
});

describe('succession', () => {
  const bereaved = (band, leader, answers = {}) =>
    band
      .fight({ marks: { [leader]: { out: 1 } } })
      .playOn({ [`injury/${leader}`]: '11', ...answers });

  test('goes by Leadership, then experience, then a D6', () => {
    expect(bereaved(warband(), 'captain').roster.leader).toBe('hans');
    const senior = warband([...nine(), warrior('Otto', 'champion', { xp: 9 })]);
    expect(bereaved(senior, 'captain').roster.leader).toBe('otto');
    const tied = warband([...nine(), warrior('Otto', 'champion')]);
    const rolls = { 'command/1/hans': '2', 'command/1/otto': '5' };
    expect(bereaved(tied, 'captain', rolls).roster.leader).toBe('otto');
  });

  test('no new captain can be hired', () => {
    const band = bereaved(warband(), 'captain').start('trade').answer({ errand: 'recruit' });
    expect(() => band.answer({ recruits: { 'mercenary-captain': 1 } })).toThrow(
      /cannot be replaced/,
    );
  });

  test('the Necromancer stands in until a Vampire is hired, after another game', () => {
    const band = bereaved(warband(undead(), { type: 'undead', gold: 300 }), 'count');
    expect(band.roster.leader).toBe('necro');
    band.start('trade').answer({ errand: 'recruit' });
    expect(() => band.answer({ recruits: { vampire: 1 } })).toThrow(/after the next game/);
    band
      .play()
      .fight()
      .playOn({ errand: 'recruit', recruits: { vampire: 1 } });
    expect(band.roster.fighters[band.roster.leader].type).toBe('Vampire');
  });

  test('Undead without a Necromancer are finished', () => {
    const { table, warband: muster } = campaign();
    const band = bereaved(muster(undead().toSpliced(1, 1), { type: 'undead' }), 'count');
    expect(table.books.get(`warband/${band.id}`).status).toBe('retired');
  });
});

describe('captives', () => {
  function captured(fighters = undead(), type = 'undead') {
    const { table, warband: muster } = campaign();
    const [ours, theirs] = [muster(), muster(fighters, { type, name: 'Captors' })];
    table.battle([ours.side(hansDown), theirs.side({ result: 'win' })]);
    theirs.playOn({ sell: '0' });
    ours.playOn({ 'injury/hans': '61', sell: '0' });
    return { table, ours, theirs };
  }

  test('the choice waits in the captor’s queue, and a captive cannot fight', () => {
    const { ours, theirs } = captured();
    expect([theirs.step, ours.row('hans').absent]).toEqual(['captives', 'Held captive by Captors']);
    expect(ours.side().fighters).not.toHaveProperty('hans');
  });

  test('a ransom moves gold, and he keeps his gear', () => {
    const { ours, theirs } = captured();
    theirs.play({ 'fate/hans': 'ransom', 'ransom/hans': 35 });
    expect([ours.roster.gold, theirs.roster.gold, hans(ours).gear.length]).toEqual([65, 135, 4]);
    expect(hans(ours).captor).toBeUndefined();
  });

  test('slavers pay D6×5 gc, and the captor keeps the gear', () => {
    const { ours, theirs } = captured();
    theirs.play({ 'fate/hans': 'sell', 'slavers/hans': '4' });
    expect([hans(ours).status, theirs.roster.gold]).toEqual(['gone', 120]);
    expect(theirs.roster.stash).toContain('sword');
  });

  test('the Undead gain a Zombie, and a Magister gains experience', () => {
    const { ours, theirs } = captured();
    expect(theirs.play({ 'fate/hans': 'zombie' }).roster.fighters.zombies.count).toBe(5);
    expect(hans(ours).status).toBe('dead');
    const cult = captured(
      [warrior('Magus', 'magister', {}, 'cult-of-the-possessed')],
      'cult-of-the-possessed',
    );
    expect(cult.theirs.play({ 'fate/hans': 'sacrifice' }).roster.fighters.magus.xp).toBe(
      20 + 2 + 1,
    );
  });

  test('two captives can be exchanged', () => {
    const { table, ours, theirs } = captured();
    theirs.play();
    table.battle([ours.side({ result: 'win' }), theirs.side({ marks: { necro: { out: 1 } } })]);
    ours.playOn();
    theirs.playOn({ 'injury/necro': '61' });
    ours.play({ 'fate/necro': 'swap/hans' });
    expect([hans(ours).captor, theirs.roster.fighters.necro.captor]).toEqual([
      undefined,
      undefined,
    ]);
    expect([ours.roster.captives, theirs.roster.captives]).toEqual([{}, {}]);
  });

  test('his own player can settle it only once the captor has retired', () => {
    const { table, ours, theirs } = captured();
    theirs.play();
    expect(ours.start('captives').lines.at(-1)).toBe('Hans is still held by Captors.');
    table.change(`warband/${theirs.id}`, (warband) => (warband.status = 'retired'));
    expect(hans(ours.start('captives').play({ 'fate/hans': 'ransom' })).captor).toBeUndefined();
  });

  test('a hero held by an outsider is settled by his own player', () => {
    const band = injured('61').playOn({ sell: '0' }).start('captives');
    band.play({ 'fate/hans': 'ransom', 'ransom/hans': 40 });
    expect([band.roster.gold, hans(band).captor]).toEqual([60, undefined]);
  });
});
