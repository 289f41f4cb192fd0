import { parentPort, workerData } from 'node:worker_threads';
import { Books } from '#shared/campaign/books.ts';
import { simulateSeason } from '#shared/campaign/simulate.ts';
import { seeded } from '#shared/engine/random.ts';
import { gameById } from '#shared/games/index.ts';
import { CampaignFile } from '../service/campaign-file.ts';
import { Relay } from '../store/relay.ts';
import type { Order } from './simulate.ts';

/** Play waits for a slow disk, rather than fill the memory. */
const MOST_BACKLOG = 32;

const order = workerData as Order;
const [game, random] = [gameById(order.game), seeded(order.seed)];
const blank = CampaignFile.create(':memory:', { name: `${game.name} season`, game, random }).store;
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
