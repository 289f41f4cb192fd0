import { expect, onTestFinished, test } from 'vitest';
import { CampaignFile } from '#electron/service/campaign-file.ts';
import { carryOut, Relay } from '#electron/store/relay.ts';
import { Books } from '#shared/campaign/books.ts';
import { simulateSeason } from '#shared/campaign/simulate.ts';
import { seeded } from '#shared/engine/random.ts';
import { GAMES } from '#shared/games/index.ts';

const SEASON = { warbands: 9, rounds: 10 };

function blank(game) {
  const now = () => new Date(0);
  const file = CampaignFile.create(':memory:', { name: 'Test', game, random: seeded(1), now });
  onTestFinished(() => file.close());
  return file;
}

const rowsIn = ({ store }) =>
  ['entries', 'concerns', 'rolls', 'documents'].map((table) =>
    store.connection.sql(`SELECT * FROM ${table} ORDER BY 1, 2`).all(),
  );

// It reuses copies and changes documents in place, so a step that shared an object would show here.
test.each(GAMES)('a relayed season of $name saves the rows that plain play does', (game) => {
  const [plain, relayed, source] = [blank(game), blank(game), blank(game)];
  plain.store.write(() => simulateSeason(plain.books, SEASON, seeded(2)));

  const relay = new Relay(source.store.connection.db, (writes) =>
    carryOut(relayed.store.connection, structuredClone(writes)),
  );
  const store = source.store.forSimulation(relay);
  store.write(() => simulateSeason(new Books(store, game), SEASON, seeded(2)));
  relay.flush();

  expect(rowsIn(relayed)).toEqual(rowsIn(plain));
  expect(relayed.verify()).toEqual([]);
});
