<script lang="ts">
  import type { Track } from '#shared/engine/sheet.ts';

  const { track }: { track: Track } = $props();

  const { label, value, max, milestones = [] } = $derived(track);
  /** Millimetres a box, so that the longest track fits across the page. */
  const size = $derived(Math.min(2.8, 160 / max));
  const boxes = (numbers: readonly number[], inset: number) =>
    numbers
      .map(
        (n) =>
          `M${n * 10 - 10 + inset} ${inset}h${10 - 2 * inset}v${10 - 2 * inset}h${2 * inset - 10}z`,
      )
      .join('');
  const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
</script>

<svg
  role="img"
  aria-label="{label}: {value} of {max}"
  viewBox="0 0 {max * 10} 10"
  width="{max * size}mm"
  height="{size}mm"
>
  <path class="box" d={boxes(upTo(max), 1)} />
  <path class="box heavy" d={boxes(milestones, 1)} />
  <path d={boxes(upTo(Math.min(value, max)), 2.6)} />
</svg>

<style>
  svg {
    vertical-align: -0.5mm;
  }

  .box {
    fill: none;
    stroke: #000;
    stroke-width: 0.7;
  }

  .heavy {
    stroke-width: 2;
  }
</style>
