import { shuffled, type Random } from '../engine/random.ts';
import { autoBattle, autoFound, settle } from './autoplay.ts';
import type { Books } from './books.ts';

export interface Season {
  warbands: number;
  rounds: number;
}

/** Plays one round: every active warband fights, and finishes its aftermath. */
export function simulateRound(books: Books, random: Random): void {
  const active = books.all('warband').filter((warband) => warband.status === 'active');
  const room = shuffled(random, active).map((warband) => warband.id);
  const size = books.game.cooperative ? 1 : 2;
  while (room.length >= size) {
    autoBattle(books, room.splice(0, size), random);
    settle(books, random);
  }
}

/** Plays a whole campaign through the real rules. `batch` wraps each part in a transaction. */
export function simulateSeason(
  books: Books,
  { warbands, rounds }: Season,
  random: Random,
  batch: (work: () => void) => void,
): void {
  batch(() => {
    for (let founded = 0; founded < warbands; founded++) autoFound(books, random);
  });
  for (let round = 1; round <= rounds; round++) {
    batch(() => {
      if (round > 1) {
        const draft = books.draft();
        draft.edit('campaign').round = round;
        books.record({ kind: 'round', title: `Round ${round} begins` }, draft);
      }
      simulateRound(books, random);
    });
  }
}
