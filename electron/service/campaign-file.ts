import { randomUUID } from 'node:crypto';
import { Books } from '#shared/campaign/books.ts';
import { schemaOf, type Campaign } from '#shared/campaign/documents.ts';
import { beginCampaign } from '#shared/campaign/founding.ts';
import { complaint } from '#shared/engine/form.ts';
import type { SealedGame } from '#shared/engine/game.ts';
import type { Json } from '#shared/engine/json.ts';
import type { Random } from '#shared/engine/random.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import { gameById } from '#shared/games/index.ts';
import packageJson from '../../package.json' with { type: 'json' };
import { createDatabase, openDatabase, type Connection } from '../store/connection.ts';
import { Store } from '../store/store.ts';
import { faultsIn } from '../store/verify.ts';

export const RELEASE = packageJson.version;

/** An open campaign: its file, and its books. */
export class CampaignFile {
  /** Tells this opening from any other, so that a window left on another campaign cannot write. */
  readonly id = randomUUID();
  readonly path: string;
  readonly store: Store;
  readonly books: Books;

  private constructor(path: string, connection: Connection, game: SealedGame, now: () => Date) {
    const check = (doc: string, value: Json) => {
      const fault = this.#complaintAbout(doc, value);
      if (fault) throw new Refusal(`That cannot be saved. ${fault}`, { code: 'invalid' });
    };
    this.path = path;
    this.store = new Store(connection, { release: RELEASE, now, check });
    this.books = new Books(this.store, game);
  }

  static create(
    path: string,
    options: { name: string; game: SealedGame; random: Random; now?: () => Date },
  ): CampaignFile {
    const { name, game, random, now = () => new Date() } = options;
    const file = new CampaignFile(path, createDatabase(path), game, now);
    file.store.write(() => {
      beginCampaign(file.books, name, random);
    });
    return file;
  }

  static open(path: string): CampaignFile {
    const connection = openDatabase(path);
    const body = connection.sql<string>("SELECT body FROM documents WHERE id = 'campaign'").pluck();
    const { game } = JSON.parse(body.get() ?? '{}') as Campaign;
    const file = new CampaignFile(path, connection, gameById(game), () => new Date());
    return file.store.read(() => file);
  }

  /** A sentence for each fault. A sound file has none. */
  verify(): string[] {
    return this.store.read(() =>
      faultsIn(this.store.connection, (doc, value) => this.#complaintAbout(doc, value)),
    );
  }

  close(): void {
    this.store.connection.db.close();
  }

  #complaintAbout(doc: string, value: Json): string | null {
    const result = schemaOf(this.books.game, doc)?.safeParse(value);
    if (!result) return 'It is of no known kind.';
    return result.success ? null : complaint(result.error, value);
  }
}
