import type { Json } from '#shared/engine/json.ts';
import type { Connection } from './connection.ts';
import type { Store } from './store.ts';

export interface Migration {
  /** What changed, as a sentence for the campaign's history. */
  note: string;
  /** Changes to the tables. It must leave the entries' bodies alone. */
  sql?: string;
  /** Returns a document in its new shape. It may change the one that it is given. */
  document?: (doc: string, value: Json, game: string) => Json;
}

/** The first leads from format 1 to format 2. Once released, a migration is never changed. */
export const MIGRATIONS: Migration[] = [];

export const currentFormat = () => MIGRATIONS.length + 1;

export function formatOf(connection: Connection): number {
  return connection.sql<number>('PRAGMA user_version').pluck().get() ?? 0;
}

/** Brings a file to the current format in one transaction, as one more entry of its journal. */
export function migrate(store: Store): void {
  const { connection } = store;
  store.write(() => {
    // Read under the lock, because another process may have got there first.
    const due = MIGRATIONS.slice(formatOf(connection) - 1);
    if (due.length === 0) return;
    for (const { sql = '' } of due) connection.db.exec(sql);

    const { game, round } = store.find('campaign') as { game: string; round: number };
    const docs = connection.sql<string>('SELECT id FROM documents').pluck().all();
    const patches = docs.flatMap((doc) => {
      const before = store.find(doc) as Json;
      const after = due.reduce(
        (value, { document }) => (document ? document(doc, value, game) : value),
        structuredClone(before),
      );
      return JSON.stringify(after) === JSON.stringify(before)
        ? []
        : [{ doc, path: [], before, after }];
    });
    store.append({
      kind: 'migration',
      title: `The file is upgraded to format ${currentFormat()}`,
      action: store.head + 1,
      round,
      // It concerns them all, so that no warband's Undo reaches behind it.
      warbands: store.ids('warband').map((doc) => doc.slice('warband/'.length)),
      lines: due.map(({ note }) => ({ text: note })),
      patches,
    });
    connection.db.pragma(`user_version = ${currentFormat()}`);
  });
}
