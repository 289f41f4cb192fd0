<script lang="ts">
  import { oval, repeat, scatter } from './strokes.ts';

  const { sacked }: { sacked: boolean } = $props();

  const WATCHERS = [
    [52, 300, 1.2],
    [104, 352, 0.9],
    [36, 392, 1.5],
    [742, 290, 1.1],
    [700, 346, 0.8],
    [756, 388, 1.6],
  ] as const;
  const RAIDERS = [205, 330, 372, 446, 600];
  const RAIDER =
    'M-12 0l6-16-2-14-8-6-6-18-6 2 1-12 9 2 6 22 7 3-4-14 6 5h6l6-5-3 14 8-2 3-16h3l-2 20-10 6v13L13 0H7L1-13-6 0z';

  const crows = $derived(
    repeat(sacked ? 14 : 6, (crow) => {
      const [x, y] = [170 + scatter(crow + 4) * 470, 50 + scatter(crow + 40) * 100];
      return `M${x} ${y}q7-6 12 1 5-9 13-6-8 1-12 10-5-6-13-5z`;
    }),
  );
  const smoke = (x: number) =>
    repeat(10, (puff) =>
      oval(x + puff ** 1.8 * 2 + scatter(puff + x) * 16, 330 - puff * 32, 10 + puff * 4.5),
    );
</script>

{#if sacked}
  <path class="smoke" d={smoke(255) + smoke(535)} />
  {#each RAIDERS as x, index (x)}
    <g transform="translate({x} {410 + (index % 2) * 8}) scale({index % 2 ? -1.15 : 1.15} 1.15)">
      <path class="ink" d={RAIDER} />
      <path class="glare" d={oval(18.5, -60, 9)} />
      <path fill="#ffd27a" d="M18 -55q-7-5 2-16 5 12-2 16z" />
    </g>
  {/each}
{/if}
<path class="ink" d={crows} />
{#each WATCHERS as [x, y, size] (x)}
  <g transform="translate({x} {y}) scale({size})">
    <path class="ink shadow" d={oval(0, 2, 28, 18)} />
    <path class="glare" d={oval(0, 0, 13, 3)} />
    <path fill="#ffd45e" d="M-14-4l11 5q-9 4-11-5zM14-4L3 1q9 4 11-5z" />
  </g>
{/each}

<style>
  .ink {
    fill: var(--ink);
  }

  .shadow {
    filter: blur(5px);
  }

  .glare {
    fill: #ff6a2b;
    filter: blur(5px);
  }

  .smoke {
    fill: light-dark(#2a1512, #0b0606);
    opacity: 0.5;
    filter: blur(8px);
  }
</style>
