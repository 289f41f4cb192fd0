<script lang="ts">
  import type { Stroke } from './strokes.ts';

  const { strokes }: { strokes: readonly Stroke[] } = $props();
</script>

{#each strokes as [tone, d, width], index (index)}
  <path
    {d}
    class={{ halo: tone === 'halo' }}
    style:fill={width ? 'none' : `var(--${tone})`}
    style:stroke={width ? `var(--${tone})` : null}
    stroke-width={width}
  />
{/each}

<style>
  path {
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .halo {
    filter: blur(9px);
  }
</style>
