import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Season } from '#shared/campaign/simulate.ts';
import { collectEarly, readyForPlay } from '../service/garbage.ts';
import { discard, writeNew } from '../service/write-new.ts';
import { openDatabase } from '../store/connection.ts';
import { explained } from '../store/faults.ts';
import { carryOut, type Writes } from '../store/relay.ts';

type Options = Season & { game: string; seed: number; out: string };

export interface Order extends Options {
  /** Counts the messages that have been sent and not yet dealt with. */
  backlog: Int32Array;
}

/** First the new campaign's file, and then all that playing it writes. */
type Messages = AsyncIterableIterator<[unknown]>;

/** One thread plays the season while this one saves it, in a single transaction. */
export async function simulate(options: Options): Promise<void> {
  collectEarly();
  readyForPlay(16);
  const workerData: Order = { ...options, backlog: new Int32Array(new SharedArrayBuffer(4)) };
  const script = new URL('simulate.worker.js', import.meta.url);
  const player = new Worker(script, { workerData });
  try {
    await save(workerData, on(player, 'message', { close: ['exit'] }) as Messages);
  } finally {
    await player.terminate();
  }
  console.log(`Saved ${options.out}.`);
}

async function save({ out, backlog }: Order, messages: Messages): Promise<void> {
  const [blank] = (await messages.next()).value as [Uint8Array];
  writeNew(out, blank);
  try {
    const connection = openDatabase(out);
    try {
      connection.db.exec('BEGIN IMMEDIATE');
      for await (const [writes] of messages) {
        carryOut(connection, writes as Writes);
        Atomics.sub(backlog, 0, 1);
        Atomics.notify(backlog, 0);
      }
      connection.db.exec('COMMIT');
    } finally {
      connection.db.close();
    }
  } catch (error) {
    discard(out);
    throw explained(out, error);
  }
}
