<script lang="ts">
  import type { FighterRow } from '#shared/engine/sheet.ts';
  import { arithmetic, type Figure } from '#shared/engine/figure.ts';
  import { explain } from '../explain.svelte.ts';
  import FigureView from '../FigureView.svelte';

  const { weapon }: { weapon: FighterRow['weapons'][number] } = $props();

  function told({ label, value, unit = '', changed, because = [], note }: Figure): string {
    const why = [changed && arithmetic(because), note].filter(Boolean).join('. ');
    return `${label} ${value}${unit}${why && ` (${why})`}`;
  }
</script>

<button
  type="button"
  {@attach explain(() => ({ label: weapon.name, note: weapon.stats.map(told).join('\n') }))}
>
  <span class="muted">{weapon.name}</span>
  {#each weapon.stats as { label, value, unit, changed }, index (index)}
    <span class="stat"><FigureView figure={{ label, value, unit, changed }} /></span>
  {/each}
</button>

<style>
  button {
    min-height: 1.5rem;
    margin-right: var(--space-3);
    font-size: var(--text-sm);
    text-align: start;
    cursor: help;
  }

  .muted {
    margin-right: 0.2em;
  }

  .stat {
    font-weight: 550;

    + .stat::before {
      margin: 0 0.2em;
      color: var(--rule-strong);
      content: '·';
    }

    &:has(:global(:is(.better, .worse))) {
      margin-right: 8px;
    }
  }
</style>
