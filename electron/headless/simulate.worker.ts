import { parentPort, workerData } from 'node:worker_threads';
import { Books } from '#shared/campaign/books.ts';
import { beginCampaign } from '#shared/campaign/founding.ts';
import { simulateSeason } from '#shared/campaign/simulate.ts';
import { seeded } from '#shared/engine/random.ts';
import { loadGame } from '#shared/games/load.ts';
import { checkedStore } from '../service/checked-store.ts';
import { createDatabase } from '../store/connection.ts';
import { Relay } from '../store/relay.ts';
import type { Order } from './simulate.ts';

/** Play waits for a slow disk, rather than fill the memory. */
const MOST_BACKLOG = 32;

const order = workerData as Order;
const [game, random] = [await loadGame(order.game), seeded(order.seed)];
const blank = checkedStore(createDatabase(':memory:'), game, () => new Date());
blank.write(() => {
  beginCampaign(new Books(blank, game), `${game.name} season`, random);
});
parentPort?.postMessage(blank.connection.bytes());

const relay = new Relay(blank.connection.db, (writes) => {
  Atomics.add(order.backlog, 0, 1);
  parentPort?.postMessage(writes);
  Atomics.wait(order.backlog, 0, MOST_BACKLOG);
});
const store = blank.forSimulation(relay);
store.write(() => {
  simulateSeason(new Books(store, game), order, random);
});
relay.flush();
