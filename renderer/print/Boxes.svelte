<script lang="ts">
  import type { Track } from '#shared/engine/sheet.ts';
  import { BOX, boxesPerRow } from './columns.ts';

  /** `most` is how many boxes there is room for in a row. */
  const { track, most }: { track: Track; most?: number } = $props();

  const { label, value, max, milestones = [] } = $derived(track);
  const perRow = $derived(boxesPerRow(track, most));
  const rows = $derived(Math.ceil(max / perRow));
  /** Millimetres a box, so that the longest track fits across the page. */
  const size = $derived(Math.min(BOX, 160 / perRow));

  function boxes(numbers: readonly number[], inset: number): string {
    const side = 10 - 2 * inset;
    const corner = (at: number) =>
      `${(at % perRow) * 10 + inset} ${Math.floor(at / perRow) * 10 + inset}`;
    return numbers.map((n) => `M${corner(n - 1)}h${side}v${side}h${-side}z`).join('');
  }

  const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
</script>

<svg
  role="img"
  aria-label="{label}: {value} of {max}"
  viewBox="0 0 {perRow * 10} {rows * 10}"
  width="{perRow * size}mm"
  height="{rows * size}mm"
>
  <path class="box" d={boxes(upTo(max), 1)} />
  <path class="box heavy" d={boxes(milestones, 1)} />
  <path d={boxes(upTo(Math.min(value, max)), 2.6)} />
</svg>

<style>
  svg {
    vertical-align: middle;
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
