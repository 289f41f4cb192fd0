import type { Books } from '../../books.ts';
import { presentIn } from '../pairing.ts';
import { policiesOf } from '../policies.ts';
import { roundOf } from '../rounds.ts';
import type { Policies } from '../schemas.ts';
import { ratingLabel, ratingOf } from '../standings.ts';
import { tallies } from '../tallies.ts';
import { pairings, type Pairings } from './pairings.ts';

export interface Tonight extends Pairings, Pick<Policies, 'pairBy' | 'odd'> {
  absent: readonly string[];
  /** Present, with neither a table nor a bye. */
  waiting: string[];
  /** The numbers of tables still to play whose warbands have met before. */
  rematches: number[];
  /** By warband, for those who are still in the campaign. */
  ratings: Record<string, number>;
  ratingLabel: string;
  /** Those who joined late and have had neither a battle nor a catch-up grant. */
  latecomers: string[];
}

export function tonight(books: Books): Tonight {
  const [drawn, round, tallyOf] = [pairings(books), roundOf(books), tallies(books)];
  const { pairBy, odd } = policiesOf(books);
  const placed = new Set([
    ...round.byes,
    ...Object.values(round.tables).flatMap((t) => t.warbands),
  ]);
  const present = presentIn(books, round).map(({ id }) => id);
  const haveMet = (ids: readonly string[]) =>
    ids.some((id) => tallyOf(id).meetings.some(({ opponent }) => ids.includes(opponent)));
  return {
    ...drawn,
    pairBy,
    odd,
    absent: round.absent,
    waiting: present.filter((id) => !placed.has(id)),
    rematches: drawn.tables
      .filter(({ done, seats }) => !done && haveMet(seats.flatMap(({ id }) => id ?? [])))
      .map(({ number }) => number),
    ratings: Object.fromEntries(
      presentIn(books, { absent: [] }).map(({ id }) => [id, ratingOf(books, id)]),
    ),
    ratingLabel: ratingLabel(books),
    latecomers: present.filter((id) => tallyOf(id).missed > 0 && !tallyOf(id).results.length),
  };
}
