import { expect, test } from 'vitest';
import { byPlayer } from '../../../renderer/screens/dice/by-player.ts';

test('a player’s warbands pool their dice, and warbands with no player do not', () => {
  const players = { a: 'Ana', b: 'ana', c: '', d: '' };
  const rows = byPlayer(
    [
      { warband: 'a', rolls: 9, deviations: 2 },
      { warband: 'b', rolls: 16, deviations: 1 },
      { warband: 'c', rolls: 4, deviations: -1 },
      { warband: 'd', rolls: 4, deviations: 3 },
    ],
    (id) => ({ name: `Gang ${id}`, player: players[id], colour: '#000000' }),
  );
  // Ana is 2 × 3 + 1 × 4 = 10 above fair dice over 25 rolls, whose spread is 5.
  expect(rows).toMatchObject([
    { name: 'Gang d', deviations: 3 },
    { name: 'Ana', warbands: ['a', 'b'], rolls: 25, deviations: 2 },
    { name: 'Gang c', deviations: -1 },
  ]);
});
