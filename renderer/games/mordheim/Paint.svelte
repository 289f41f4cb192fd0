<script lang="ts">
  import type { Shape } from './shapes.ts';

  const { shapes }: { shapes: readonly Shape[] } = $props();

  /** Paints that are lines, with their widths. The rest are fills. */
  const LINES: Record<string, number> = { beam: 2.2, timber: 3, stalk: 1.2, smoke: 9 };
</script>

{#each shapes as [paint, d], place (place)}
  <path
    {d}
    stroke-width={LINES[paint]}
    stroke-linecap="round"
    style:fill={paint in LINES ? 'none' : `var(--${paint})`}
    style:stroke={paint in LINES ? `var(--${paint})` : 'none'}
  />
{/each}
