import { randomInt } from 'node:crypto';
import type { Random } from '#shared/engine/random.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import type { CampaignFile } from './campaign-file.ts';

export interface SessionOptions {
  /** Where new campaigns, settings and backups go. */
  folder: string;
  /** Tests give seeded dice. */
  random?: Random;
}

/** What the handlers share while the app runs. */
export class Session {
  readonly folder: string;
  readonly random: Random;
  #campaign: CampaignFile | null = null;

  constructor({ folder, random = (min, max) => randomInt(min, max + 1) }: SessionOptions) {
    this.folder = folder;
    this.random = random;
  }

  get current(): CampaignFile | null {
    return this.#campaign;
  }

  get campaign(): CampaignFile {
    if (!this.#campaign) throw new Refusal('No campaign is open.', { code: 'closed' });
    return this.#campaign;
  }

  show(campaign: CampaignFile | null): void {
    this.#campaign?.close();
    this.#campaign = campaign;
  }
}
