import { expect, test } from 'vitest';
import { at, bearing, campaign } from './warbands.ts';

test.each([
  [2, 3],
  [0, 2],
])('marked at renown %i, rolls of 5 and 6 give renown %i', (renown, after) => {
  const band = campaign({ fighters: { b: { renown } } }).fight();
  band.after({ marked: 'b', 'renown/b': '5', 'renown/b/marked': '6' });
  expect(band.fighter('b').renown).toBe(after);
});

test('a fighter needs a 5, or a 6 if taken down', () => {
  const band = campaign().fight({ down: 'bc' });
  band.after({ 'renown/b': '5', 'renown/c': '6', 'renown/d': '4', 'renown/e': '5' });
  expect(['b', 'c', 'd', 'e'].map((id) => band.fighter(id).renown)).toEqual([0, 1, 0, 1]);
});

test('the dead and the benched do not roll, and one taken down can be marked', () => {
  const band = campaign().fight({ down: 'bc', benched: 'efgh' });
  band.answer({ 'injury/b': '11', 'injury/c': '41' }).answer({ marked: 'c' });
  expect(Object.keys(band.questions)).toEqual([
    'renown/a',
    'renown/c',
    'renown/c/marked',
    'renown/d',
  ]);
});

test('a quest site helps heroes, and its charm helps the bearer', () => {
  const band = campaign({ ...at('chaotic-nexus'), fighters: { c: bearing('charm-of-the-gods') } });
  band.fight().after({ 'renown/a': '4', 'renown/b': '4', 'renown/c': '4' }, 'quest');
  expect(['a', 'b', 'c'].map((id) => band.fighter(id).renown)).toEqual([2, 0, 1]);
});

test('the fighter suggested for greatness has the best odds, and is a hero where odds are equal', () => {
  const fighters = { f: { role: 'hero' } };
  const marked = (down) =>
    campaign({ fighters }).fight({ down }).after({}, 'renown').questions.marked;
  expect(['', 'a', 'abf'].map((down) => marked(down).preset)).toEqual(['a', 'f', 'c']);
  expect(
    marked('a')
      .input.options.slice(0, 2)
      .map(({ detail }) => detail),
  ).toEqual(['Renown 1. Chance to rise: 11/36 (31%)', 'Renown 0. Chance to rise: 20/36 (56%)']);
});

test('a fighter at the top level makes no roll, and nobody need be marked', () => {
  const band = campaign({ fighters: { b: { renown: 3 } } }).fight({ benched: 'defgh' });
  expect(Object.keys(band.answer({ marked: 'nobody' }).questions)).toEqual([
    'renown/a',
    'renown/c',
  ]);
});
