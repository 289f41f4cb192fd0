import { autopilot } from '../engine/answerers.ts';
import type { Result } from '../engine/battle.ts';
import { chance, type Random } from '../engine/random.ts';
import { fileBattle, owedBy, prepareSides } from './battles.ts';
import type { Books } from './books.ts';
import { foundWarband } from './founding.ts';
import { advance, startRun } from './runs.ts';

const PLAYERS = 'Ana Ben Chidi Dana Eli Farah Gus Hana Ivo Jo Kai Lena'.split(' ');
export const DRAW_PERCENT = 12;

/** Plays every open run to its end, including those that the runs themselves open. */
export function settle(books: Books, random: Random): void {
  const answerer = autopilot(random);
  for (let open = books.all('run'); open.length; open = books.all('run')) {
    const moved = open.map((run) => advance(books, run.id, answerer));
    if (!moved.includes(true)) throw new Error('The open runs are all waiting for each other.');
  }
}

/** Founds the next warband with an invented name and plausible choices. */
export function autoFound(books: Books, random: Random): string {
  const nth = (names: readonly string[], index: number) => {
    const lap = Math.floor(index / names.length);
    return `${names[index % names.length]}${lap ? ` ${lap + 1}` : ''}`;
  };
  const index = books.shelf.ids('warband').length;
  const wanted = { name: nth(books.game.sampleNames, index), player: nth(PLAYERS, index) };
  const { warband } = foundWarband(books, wanted);
  settle(books, random);
  return warband;
}

/** Plays whatever is due, then files a battle with an even chance for each side. */
export function autoBattle(books: Books, warbands: readonly string[], random: Random): string[] {
  for (const warband of warbands) {
    for (let [owed] = owedBy(books, warband); owed; [owed] = owedBy(books, warband)) {
      if (!advance(books, owed.run ?? startRun(books, warband, owed.sequence), autopilot(random))) {
        settle(books, random);
      }
    }
  }
  if (warbands.some((id) => books.get(`warband/${id}`).status === 'retired')) return [];
  const drawn = warbands.length > 1 && chance(random, DRAW_PERCENT);
  const winner = random(0, Math.max(1, warbands.length - 1));
  const resultAt = (place: number): Result => (drawn ? 'draw' : place === winner ? 'win' : 'loss');
  const sides = prepareSides(
    books,
    warbands.map((warband, place) => ({ warband, result: resultAt(place) })),
    (warband, report) => {
      books.game.battle.simulate(books.view(warband), report, random);
    },
  );
  return fileBattle(
    books,
    sides.map(({ side }) => side),
  ).runs;
}
