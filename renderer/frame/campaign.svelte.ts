import type { Warband } from '#shared/campaign/documents.ts';
import type { Overview } from '#shared/campaign/views/overview.ts';
import { same } from '#shared/engine/json.ts';
import { currentRevision, query } from '../bridge/client.svelte.ts';

let overview = $state.raw<Overview>();
let shown = $state<string | null>();
const warbands = $derived(overview?.warbands ?? []);
const byId = $derived(new Map(warbands.map((warband) => [warband.id, warband])));

/** Keeps `campaign` up to date. The frame calls it once. */
export function followCampaign(): void {
  const read = query('overview', () => ({}));
  $effect.pre(() => {
    if (read.pending) return;
    // Most writes leave the warbands, or all of it, as they were: those need not be drawn again.
    const next = read.value;
    if (next && !same(next.warbands, warbands)) overview = next;
    else if (next && !same({ ...next, warbands }, overview)) overview = { ...next, warbands };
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
  /** Unlike `overview`, it stays the same while an aftermath moves on. */
  get warbands(): Overview['warbands'] {
    return warbands;
  },
  get words() {
    return this.overview.game.words;
  },
  warband(id: string | null | undefined): Warband | undefined {
    return byId.get(id ?? '');
  },
};
