import { expect, test } from 'vitest';
import { rosterText } from '#shared/export/warband.ts';
import { campaign } from '../rules/warcry/warbands.ts';

test('a roster for a chat names each weapon once, with its figures only if asked', () => {
  const { id, table } = campaign();
  expect(rosterText(table.books, id, false)).toMatch(/^• B, Guard: Sword, Bow$/m);
  expect(rosterText(table.books, id, true)).toMatch(/^• B, Guard\n.*\n +Sword: .*\n +Bow: /m);
});
