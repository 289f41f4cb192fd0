import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  D20,
  D3,
  D66,
  d6s,
  nameOf,
  readFaces,
  score,
  throwOf,
  TWENTY_SIDED,
} from '#shared/engine/dice.ts';
import { stat } from '#shared/engine/figure.ts';
import { misfit, readDice } from '#shared/engine/fit.ts';
import { same } from '#shared/engine/json.ts';
import { oddsOfFaces, oddsOfScore } from '#shared/engine/odds.ts';
import { outcomeOf } from '#shared/engine/outcome.ts';
import { diff, inverse, withValue } from '#shared/engine/patch.ts';
import { tableSchema } from '#shared/engine/table.ts';

const YELLOW = { name: 'yellow', faces: [0, 0, 0, 1, 1, 2] };

describe('dice', () => {
  test.each([
    [D66, '15', [1, 5]],
    [D66, ' 1, 5 ', [1, 5]],
    [d6s(8), '46153262', [4, 6, 1, 5, 3, 2, 6, 2]],
    [D20, '15', [15]],
    [throwOf(2, TWENTY_SIDED), '15+3', [15, 3]],
    [D66, '1.5', null],
    [D20, '-3', null],
  ])('are read as typed', (dice, typed, faces) => {
    expect(readFaces(dice, typed)).toEqual(faces);
  });

  test('a D3 is a D6 halved and rounded up', () => {
    expect([1, 2, 3, 4, 5, 6].map((face) => score(D3, [face]))).toEqual([1, 1, 2, 2, 3, 3]);
  });

  test('have names', () => {
    expect([D66, D3, d6s(2), throwOf(3, YELLOW)].map(nameOf)).toEqual([
      'D66',
      'D3',
      '2D6',
      '3 yellow',
    ]);
  });

  test('hits may be typed die by die or as a total', () => {
    const input = { kind: 'dice', ...throwOf(3, YELLOW), allowTotal: true };
    expect([readDice(input, '102'), readDice(input, '3')]).toEqual([[1, 0, 2], 3]);
    expect(misfit(input, 7).reason).toBe('These dice cannot total 7.');
  });

  test('odds are exact', () => {
    expect(oddsOfScore(D66, (value) => value <= 13)).toEqual({ ways: 3, of: 36 });
    expect(oddsOfScore(throwOf(2, YELLOW), (hits) => hits >= 3)).toEqual({ ways: 5, of: 36 });
    expect(oddsOfScore(throwOf(2, TWENTY_SIDED, 'lowest'), (n) => n > 10).ways).toBe(100);
    expect(oddsOfFaces(d6s(2), (faces) => faces.includes(1))).toEqual({ ways: 11, of: 36 });
  });
});

describe('tables', () => {
  const row = (from, to) => ({ from, to, name: `${from}`, text: '' });

  test('gaps and overlaps are refused, naming the rolls', () => {
    const rows = { a: row(1, 4), b: row(8, 18), c: row(16, 20) };
    const { error } = tableSchema({}).safeParse({ id: 't', name: 'Fever', dice: 'd20', rows });
    expect(error.issues.map((issue) => issue.message)).toEqual([
      'Fever has no row for 5, 6 and 7.',
      'Fever has more than one row for 16, 17 and 18.',
    ]);
  });

  test('a score past either end reads as that end', () => {
    const rows = [row(2, 6), row(7, 12)];
    expect([1, 6, 7, 13].map((value) => outcomeOf(rows, value).from)).toEqual([2, 2, 7, 7]);
  });
});

test('a stat’s arithmetic adds up to it, even at a bound', () => {
  expect(stat('Move', 1, [{ label: 'Limp', amount: -1 }], { min: 1 })).toMatchObject({
    value: 1,
    changed: undefined,
    because: [{ amount: 1 }, { amount: -1 }, { label: 'At least 1', amount: 1 }],
  });
});

test('patches carry any document to any other, and back', async () => {
  const { document } = fc.letrec((tie) => ({
    document: fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('value')),
    value: fc.oneof(
      { maxDepth: 3 },
      fc.nat(2),
      fc.constant(null),
      fc.array(fc.nat(1)),
      tie('document'),
    ),
  }));
  const applied = (start, patches) =>
    patches.reduce((value, { path, after }) => withValue(value, path, after), start);
  await fc.assert(
    fc.property(document, document, (before, after) => {
      const patches = diff('doc', before, after);
      expect(applied(before, patches)).toEqual(after);
      expect(applied(after, patches.toReversed().map(inverse))).toEqual(before);
      expect(same(before, after)).toBe(patches.length === 0);
    }),
    { seed: 1, numRuns: 300 },
  );
});
