import type Database from 'better-sqlite3';
import { Connection } from './connection.ts';

/** Statements in order, with the values of each at the same place. */
export interface Writes {
  texts: string[];
  values: unknown[][];
}

const BATCH = 500;

/**
 * A connection whose writes are sent away, to be carried out on a copy of its database. It never
 * sees them itself, so it serves a store that is written only once, and whose journal is not read.
 */
export class Relay extends Connection {
  readonly #send: (writes: Writes) => void;
  #writes: Writes = { texts: [], values: [] };

  constructor(db: Database.Database, send: (writes: Writes) => void) {
    super(db);
    this.#send = send;
  }

  override sql<Row = unknown>(text: string): Database.Statement<unknown[], Row> {
    if (text.startsWith('SELECT')) return super.sql(text);
    const run = (...values: unknown[]) => {
      this.#writes.texts.push(text);
      if (this.#writes.values.push(values) === BATCH) this.flush();
    };
    return { run } as unknown as Database.Statement<unknown[], Row>;
  }

  flush(): void {
    this.#send(this.#writes);
    this.#writes = { texts: [], values: [] };
  }
}

export function carryOut(connection: Connection, { texts, values }: Writes): void {
  texts.forEach((text, at) => connection.sql(text).run(...(values[at] ?? [])));
}
