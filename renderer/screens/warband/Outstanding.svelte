<script lang="ts">
  import type { WarbandView } from '#shared/campaign/views/warband.ts';
  import Hourglass from 'lucide-static/icons/hourglass.svg.svelte';
  import TriangleAlert from 'lucide-static/icons/triangle-alert.svg.svelte';
  import { campaign } from '../../frame/campaign.svelte.ts';
  import { play } from './play.ts';

  const { view }: { view: WarbandView } = $props();

  const { warband, sheet, owed } = $derived(view);
  const open = $derived(campaign.overview.runs.filter((run) => run.warband === warband.id));
  const unstarted = $derived(owed.filter(({ run }) => !run));
</script>

{#each open as { id, title, step } (id)}
  <p class="notice warn row">
    <Hourglass /><b>{title}</b>
    {step.of > 1 ? `is at step ${step.number} of ${step.of}: ${step.title}.` : 'is unfinished.'}
    <a class="btn primary small push" href="#/run/{id}">Continue</a>
  </p>
{/each}
{#each unstarted as { title, reason, sequence } (sequence)}
  <p class="notice warn row">
    <Hourglass />{reason}
    <button class="btn primary small push" onclick={() => play(warband.id, sequence)}>
      {title}
    </button>
  </p>
{/each}
{#if sheet.warnings.length}
  <p class="notice bad row"><TriangleAlert /><span>{sheet.warnings.join(' ')}</span></p>
{/if}

<style>
  p {
    flex-wrap: nowrap;
    padding: 3px 3px 3px var(--space-3);

    > :global(svg) {
      color: var(--tone);
    }
  }
</style>
