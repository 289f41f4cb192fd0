import { same, type Json } from '#shared/engine/json.ts';
import { withValue } from '#shared/engine/patch.ts';

/** Rules being edited. They outlast the screen, and bind nobody until they are applied. */
class Proposal {
  #made = $state.raw<{ base: Json; rules: Json } | null>(null);

  /** The proposal, unless the rules that it was made from are no longer in force. */
  over(base: Json): Json {
    return this.#made && same(this.#made.base, base) ? this.#made.rules : base;
  }

  set(base: Json, path: readonly string[], value: Json | undefined): void {
    this.#made = { base, rules: withValue(this.over(base), path, value) ?? base };
  }

  drop(): void {
    this.#made = null;
  }
}

export const proposal = new Proposal();
