import type { Warband } from '#shared/campaign/documents.ts';
import type { Overview } from '#shared/campaign/views/overview.ts';
import { same } from '#shared/engine/json.ts';
import { currentRevision, query } from '../bridge/client.svelte.ts';

let overview = $state.raw<Overview>();
let shown = $state<string | null>();
const byId = $derived(new Map(overview?.warbands.map((warband) => [warband.id, warband])));

/** Keeps `campaign` up to date. The frame calls it once. */
export function followCampaign(): void {
  const read = query('overview', () => ({}));
  $effect.pre(() => {
    if (read.pending) return;
    // Most writes leave it as it was, and then nothing that reads it need be drawn again.
    if (read.value && !same(read.value, overview)) overview = read.value;
    shown = read.value ? currentRevision()?.campaign : null;
  });
}

export const campaign = {
  /** The open campaign's id; null if there is none, undefined until that is known. */
  get id(): string | null | undefined {
    return shown === (currentRevision()?.campaign ?? null) ? shown : undefined;
  },
  /** For screens that need a campaign. Others must check `id` first. */
  get overview(): Overview {
    if (!overview) throw new Error('No campaign is open.');
    return overview;
  },
  get words() {
    return this.overview.game.words;
  },
  warband(id: string | null | undefined): Warband | undefined {
    return byId.get(id ?? '');
  },
};
