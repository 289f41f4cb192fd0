import type { Json } from '../engine/json.ts';
import { withValue } from '../engine/patch.ts';
import type { Books, Source } from './books.ts';
import { splitId } from './documents.ts';
import type { EntryFilter } from './journal.ts';

/** Which entries can have changed a document. */
function writersOf(doc: string): EntryFilter {
  const { kind, id } = splitId(doc);
  if (kind === 'warband' || kind === 'roster') return { warband: id };
  return kind === 'rules' || kind === 'campaign'
    ? { exceptKinds: ['answer', 'step', 'battle'] }
    : {};
}

/**
 * The documents as they stood just after entry `seq`, found by walking later patches backwards.
 * With `warband`, only that warband's entries are walked for its runs and the shared state: much
 * quicker, but blind to what others did to the shared state since.
 */
export function past(books: Books, seq: number, warband?: string): Source {
  const found = new Map<string, Json | undefined>();
  return {
    find(doc) {
      if (found.has(doc)) return found.get(doc);
      const writers = writersOf(doc);
      const filter = Object.keys(writers).length ? writers : { warband };
      let value = books.shelf.find(doc);
      for (const entry of books.shelf.entries({ ...filter, after: seq, newestFirst: true })) {
        for (const patch of entry.patches.toReversed()) {
          if (patch.doc === doc) value = withValue(value, patch.path, patch.before);
        }
      }
      found.set(doc, value);
      return value;
    },
  };
}
