import Database from 'better-sqlite3';
import { APPLICATION_ID, FORMAT, SCHEMA } from './schema.ts';

/** A campaign's database, with each statement prepared once. */
export class Connection {
  readonly db: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();

  constructor(db: Database.Database) {
    this.db = db;
  }

  sql<Row = unknown>(text: string): Database.Statement<unknown[], Row> {
    const statement = this.#statements.get(text) ?? this.db.prepare(text);
    this.#statements.set(text, statement);
    return statement as Database.Statement<unknown[], Row>;
  }
}

function configured(db: Database.Database): Connection {
  // People copy the open file to a stick. Under WAL, such a copy would lack the latest actions.
  db.pragma('journal_mode = DELETE');
  db.pragma('synchronous = EXTRA');
  return new Connection(db);
}

export function createDatabase(file: string): Connection {
  const connection = configured(new Database(file));
  connection.db.transaction(() => {
    connection.db.exec(SCHEMA);
    connection.db.pragma(`application_id = ${APPLICATION_ID}`);
    connection.db.pragma(`user_version = ${FORMAT}`);
  })();
  return connection;
}

export function openDatabase(file: string): Connection {
  return configured(new Database(file, { fileMustExist: true }));
}
