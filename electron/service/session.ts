import { randomInt } from 'node:crypto';
import type { Unopened } from '#shared/contract/files.ts';
import type { Random } from '#shared/engine/random.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import type { CampaignFile } from './campaign-file.ts';
import { ErrorLog } from './error-log.ts';
import { Library } from './library.ts';

export interface SessionOptions {
  /** Where new campaigns, settings and backups go. */
  folder: string;
  /** Tests give seeded dice. */
  random?: Random;
  /** Told whenever the user opens a campaign. */
  onOpen?: (path: string) => void;
}

/** What the handlers share while the app runs. */
export class Session {
  readonly folder: string;
  readonly random: Random;
  readonly log: ErrorLog;
  readonly library: Library;
  /** The campaign that last failed to open, for the Start screen to explain. */
  unopened: Unopened | null = null;
  readonly #onOpen: SessionOptions['onOpen'];
  #campaign: CampaignFile | null = null;

  constructor({ folder, random = (min, max) => randomInt(min, max + 1), onOpen }: SessionOptions) {
    this.folder = folder;
    this.random = random;
    this.log = new ErrorLog(folder);
    this.library = new Library(folder, this.log);
    this.#onOpen = onOpen;
  }

  get current(): CampaignFile | null {
    return this.#campaign;
  }

  get campaign(): CampaignFile {
    if (!this.#campaign) throw new Refusal('No campaign is open.', { code: 'closed' });
    return this.#campaign;
  }

  /** The open campaign's whole file, as of one moment. */
  copy(): Uint8Array<ArrayBuffer> {
    const { store } = this.campaign;
    return store.read(() => store.connection.db.serialize() as Buffer<ArrayBuffer>);
  }

  /** The user's own opening or closing, which the next launch carries on from. */
  open(campaign: CampaignFile | null): void {
    if (this.#campaign) this.library.remember(this.#campaign);
    this.show(campaign);
    this.unopened = null;
    if (campaign) {
      this.library.remember(campaign);
      this.#onOpen?.(campaign.path);
    } else {
      this.library.noteClosed();
    }
  }

  /** Changes the campaign and leaves no trace, as a command that only reads it should. */
  show(campaign: CampaignFile | null): void {
    this.#campaign?.close();
    this.#campaign = campaign;
  }
}
