<script lang="ts">
  const id = $props.id();

  const rim = (x: number) => 72 + ((x - 540) / 100) ** 2 * 1.2;
  const crowd = (count: number, rise: number) =>
    Array.from({ length: count }, (_, n) => {
      const x = (n * 1090) / count + ((n * 7 + rise) % 11);
      return { x, y: rim(x) - rise - ((n * 13) % 8), cheers: (n * 5 + rise) % 7 === 0 };
    });
  const tiers = [
    { fill: '#2c2a26', people: crowd(52, 32) },
    { fill: '#15120f', people: crowd(40, 14) },
  ];
</script>

<defs>
  <linearGradient id="{id}-fog" x2="0" y2="1">
    <stop offset="0" class="night" />
    <stop offset="1" class="fog" />
  </linearGradient>
  <pattern id="{id}-stones" width="68" height="36" patternUnits="userSpaceOnUse">
    <rect width="68" height="36" fill="#51463b" />
    <rect x="17" y="18" width="34" height="18" fill="#473d34" />
    <path
      d="M0 0h68M0 18h68M0 0v18m34-18v18M17 18v18m34-18v18"
      stroke="#2a231d"
      stroke-width="1.5"
    />
  </pattern>
  <radialGradient id="{id}-light">
    <stop offset="0" stop-color="#ffd58a" stop-opacity="0.85" />
    <stop offset="0.4" stop-color="#f09a3e" stop-opacity="0.35" />
    <stop offset="1" stop-color="#f09a3e" stop-opacity="0" />
  </radialGradient>
  <radialGradient id="{id}-gloom" r="0.62">
    <stop offset="0.4" stop-color="#0b0908" stop-opacity="0" />
    <stop offset="1" stop-color="#0b0908" stop-opacity="0.75" />
  </radialGradient>
</defs>

<rect width="1080" height="120" fill="url(#{id}-fog)" />
{#each tiers as { fill, people } (fill)}
  {#each people as { x, y, cheers } (x)}
    <g transform="translate({x} {y})" {fill}>
      <circle r="6.5" cy="-6" />
      <path d="M-13 50V9q1-8 13-8t13 8v41z" />
      {#if cheers}<path
          d="M10 6l8-12-1-14"
          fill="none"
          stroke={fill}
          stroke-width="4.5"
          stroke-linecap="round"
        />{/if}
    </g>
  {/each}
{/each}
<path d="M0 107q540-70 1080 0v193H0z" fill="url(#{id}-stones)" />
<path d="M0 107q540-70 1080 0" fill="none" stroke="#786a58" stroke-width="9" />
<path d="M0 262q540-104 1080 0v38H0z" fill="#8a6a42" />
<path d="M0 262q540-104 1080 0" fill="none" stroke="#2a2018" stroke-width="5" />

<path d="M484 211v-66a56 56 0 0 1 112 0v66z" fill="#c9803a" stroke="#786a58" stroke-width="9" />
<ellipse cx="540" cy="175" rx="90" ry="90" fill="url(#{id}-light)" />
<path
  d="M500 108v22m20-36v36m20-39v39m20-36v36m20-22v22M494 116h92"
  stroke="#1c1612"
  stroke-width="3.5"
/>
<ellipse cx="540" cy="250" rx="380" ry="70" fill="url(#{id}-light)" />
{#each [436, 644] as x (x)}
  <g transform="translate({x} 128)">
    <circle r="80" cy="-10" fill="url(#{id}-light)" opacity="0.8" />
    <path d="M-8 0c-7-12 5-17 5-30 12 9 17 22 11 30z" fill="#fb9a2e" />
    <path d="M-3 0c-3-6 2-9 3-15 4 5 6 10 4 15z" fill="#fff0b8" />
    <path d="M-10 0h20L3 10v20h-6V10z" fill="#17120e" />
  </g>
{/each}
<path
  d="M250 262l58-9m-14-6 3 15M806 256l26-30m-12 6 9 8"
  stroke="#2b2016"
  stroke-width="3"
  stroke-linecap="round"
/>
<ellipse cx="752" cy="254" rx="22" ry="6" fill="#3a2a1c" />
<rect width="1080" height="300" fill="url(#{id}-gloom)" />

<style>
  .night {
    stop-color: light-dark(#5f6b55, #1d2620);
  }
  .fog {
    stop-color: light-dark(#c9c48c, #6b7248);
  }
</style>
