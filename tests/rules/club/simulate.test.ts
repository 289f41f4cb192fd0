import { expect, it } from 'vitest';
import { CampaignFile } from '#electron/service/campaign-file.ts';
import { chroniclePage } from '#shared/campaign/club/chronicle/page.ts';
import { setPolicies } from '#shared/campaign/club/policies.ts';
import { purseOf } from '#shared/campaign/club/purse.ts';
import { standings } from '#shared/campaign/club/standings.ts';
import { simulateSeason } from '#shared/campaign/simulate.ts';
import { seeded } from '#shared/engine/random.ts';
import { GAMES } from '#shared/games/index.ts';

function season(game, size, policies, check) {
  const random = seeded(1);
  const file = CampaignFile.create(':memory:', { name: 'Season', game, random });
  file.store.write(() => setPolicies(file.books, policies));
  simulateSeason(file.books, size, random, (work) => file.store.write(work));
  check(file.books);
  expect(file.verify()).toEqual([]);
  file.close();
}

const competitive = GAMES.filter((game) => !game.cooperative);

it.each(competitive)('$name: a simulated season has no rematch, and no second bye', (game) => {
  season(game, { warbands: 9, rounds: 3 }, {}, (books) => {
    const pairs = books.all('battle').map(({ sides }) =>
      sides
        .map(({ name }) => name)
        .sort()
        .join(),
    );
    expect(new Set(pairs).size).toBe(12);
    expect(standings(books).filter(({ byes }) => byes === 1)).toHaveLength(3);
  });
});

it.each(competitive)('$name: three warbands can share a battle', (game) => {
  season(game, { warbands: 3, rounds: 3 }, { odd: 'three-way' }, (books) => {
    expect(standings(books).map(({ played, byes }) => [played, byes])).toEqual([
      [3, 0],
      [3, 0],
      [3, 0],
    ]);
    expect(chroniclePage(books, [])).toContain('Round 3');
  });
});

it.each(GAMES.filter((game) => game.purse))('$name: least earnings are paid once', (game) => {
  season(game, { warbands: 2, rounds: 1 }, { leastEarnings: 5000 }, (books) => {
    for (const { id } of books.all('warband')) {
      const lines = books.shelf.entries({ warband: id }).flatMap((entry) => entry.lines);
      expect(lines.filter(({ text }) => text.includes('pays at least 5000'))).toHaveLength(1);
      expect(purseOf(books, id)).toBeGreaterThan(3000);
    }
  });
});
