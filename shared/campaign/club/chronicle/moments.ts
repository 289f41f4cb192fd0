import type { Line } from '../../../engine/step.ts';
import type { Books } from '../../books.ts';
import type { Entry, EntryFilter } from '../../journal.ts';

/** A line of the journal that is worth telling. */
export interface Moment {
  kind: NonNullable<Line['event']> | 'note' | 'news';
  text: string;
  /** Its entry. */
  seq: number;
  round: number;
  battle: string | null;
  warband: string | null;
  fighter: string | null;
}

const TELLING = ['step', 'correction', 'edit', 'note', 'warband'] as const;

function momentsIn(books: Books, entry: Entry): Moment[] {
  const { seq, round, battle = null, warbands, kind, title, lines } = entry;
  const [actor = null] = warbands;
  if (kind === 'warband')
    return [{ seq, round, battle, kind: 'news', text: title, warband: actor, fighter: null }];
  return lines.flatMap(({ text, event, subject = '' }) => {
    const told = kind === 'note' ? kind : event;
    if (!told) return [];
    // One warband's step may tell of another's fighter, such as a captive.
    const owner = warbands.find((id) => books.find(`roster/${id}`)?.fighters[subject]);
    const [warband, fighter] = owner ? [owner, subject] : [actor, null];
    return { seq, round, battle, kind: told, text, warband, fighter };
  });
}

/** The journal is read this many entries at a time, so that little of it is in memory at once. */
const STRETCH = 2000;

/** Oldest first. What was undone, reversed or played again is left out. */
export function moments(
  books: Books,
  filter: Pick<EntryFilter, 'kinds' | 'round' | 'warband'>,
): Moment[] {
  const wanted = { kinds: TELLING, ...filter, struck: false, eventful: true } as const;
  return Array.from(
    { length: Math.ceil(books.shelf.head / STRETCH) },
    (_, at) => at * STRETCH,
  ).flatMap((after) =>
    books.shelf
      .entries({ ...wanted, after, through: after + STRETCH })
      .filter((entry) => !entry.retold)
      .flatMap((entry) => momentsIn(books, entry)),
  );
}
