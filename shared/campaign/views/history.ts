import type { Books } from '../books.ts';
import type { Entry, EntryFilter } from '../journal.ts';

export type HistoryEntry = Omit<Entry, 'patches' | 'answers' | 'corrected' | 'flips' | 'release'>;

/** The journal for reading, newest first. Single answers are left out: their step tells of them. */
export function history(books: Books, filter: EntryFilter): HistoryEntry[] {
  return books.shelf
    .entries({ ...filter, exceptKinds: ['answer', 'print'], newestFirst: true })
    .map(forReading);
}

export function forReading(entry: Entry): HistoryEntry {
  const { patches: _p, answers: _a, corrected: _c, flips: _f, release: _r, ...readable } = entry;
  return readable;
}
