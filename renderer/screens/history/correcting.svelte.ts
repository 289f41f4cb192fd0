import type { Preview } from '#shared/campaign/corrections/preview.ts';
import type { InputOf } from '#shared/contract/index.ts';
import { call, query, type Query } from '../../bridge/client.svelte.ts';

type Correction = InputOf<'correct'>['correction'];

/** A correction being prepared, with its preview kept up to date. */
export class Correcting {
  insist = $state.raw<string[]>([]);
  /** The last good preview, which stays while a mistyped die is refused. */
  preview = $state.raw<Preview>();
  readonly read: Query<Preview>;
  readonly #correction: () => Correction | null;

  constructor(correction: () => Correction | null) {
    this.#correction = correction;
    this.read = query('previewCorrection', () => {
      const wanted = correction();
      return wanted && { correction: wanted, insist: this.insist };
    });
    $effect.pre(() => {
      if (this.read.value) this.preview = this.read.value;
    });
  }

  async make(reason: string): Promise<void> {
    const correction = this.#correction();
    if (correction) await call('correct', { correction, insist: this.insist, reason });
  }
}
