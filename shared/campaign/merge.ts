import { isObject, same, type Json } from '../engine/json.ts';
import { valueAt, withValue, type Patch } from '../engine/patch.ts';
import type { Books } from './books.ts';
import { splitId } from './documents.ts';
import type { Draft } from './draft.ts';

/** A patch whose `before` is no longer what the document holds. */
export interface Conflict {
  patch: Patch;
  now: Json | undefined;
}

function isTally(books: Books, { doc, path }: Patch): boolean {
  return (
    splitId(doc).kind === 'roster' &&
    books.game.tallies.some(
      (tally) =>
        tally.length === path.length && tally.every((key, at) => key === '*' || key === path[at]),
    )
  );
}

/** Applies patches made for another time to the draft. Tallies merge by difference. */
export function merge(books: Books, draft: Draft, patches: readonly Patch[]): Conflict[] {
  const conflicts: Conflict[] = [];
  for (const patch of patches) {
    const { doc, path, before, after } = patch;
    const root = draft.find(doc);
    const now = valueAt(root, path);
    const hasHome = path.length === 0 || isObject(valueAt(root, path.slice(0, -1)));
    if (hasHome && same(now, before)) {
      draft.replace(doc, withValue(root, path, after));
    } else if ([now, before, after].every((n) => typeof n === 'number') && isTally(books, patch)) {
      draft.replace(doc, withValue(root, path, Number(now) + Number(after) - Number(before)));
    } else {
      conflicts.push({ patch, now });
    }
  }
  return conflicts;
}
