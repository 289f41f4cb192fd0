<script lang="ts">
  const id = $props.id();
  const stars = Array.from({ length: 46 }, (_, n) => ({
    x: (n * n * 53 + n * 131) % 800,
    y: (n * n * 17 + n * 29) % 130,
    r: 0.5 + (n % 3) * 0.3,
  }));
</script>

<defs>
  <linearGradient id="{id}-sky" x2="0" y2="1">
    <stop offset="0" class="zenith" />
    <stop offset="0.6" class="haze" />
    <stop offset="1" class="horizon" />
  </linearGradient>
  <linearGradient id="{id}-ground" x2="0" y2="1">
    <stop offset="0" stop-color="#4a2a2c" />
    <stop offset="0.55" stop-color="#22141a" />
    <stop offset="1" stop-color="#120b10" />
  </linearGradient>
</defs>
<rect width="800" height="270" fill="url(#{id}-sky)" />
{#each stars as { x, y, r }, index (index)}
  <circle cx={x} cy={y} {r} fill="#fdf1dc" opacity={0.9 - y / 160} />
{/each}
<circle cx="612" cy="112" r="84" fill="#fbe3b8" opacity="0.08" />
<circle cx="612" cy="112" r="58" fill="#fbe3b8" opacity="0.92" />
<path d="M520 128h130m-60 12h120M180 92h120m-70 10h110" class="cloud" />
<path
  class="far"
  d="M0 190 70 140l46 30 70-54 62 60 50-26 66 52 58-40 60 34 70-20 110 14 64-48 74 44v90H0z"
/>
<g class="near">
  <path
    d="M0 236l250-14 150 14 110-16h18v-18h20v-20h18v-22h16v-24h12v-20h8l10-22 10 22h8v20h12v24h16v22h18v20h20v18l106 10v50H0z"
  />
  <path d="M716 226v-62l7-14 7 14v64zM484 226v-40l12-6v46z" />
</g>
<path d="M608 138v-12a4 4 0 0 1 8 0v12z" fill="#8fe3b0" />
<path d="M0 250q200-18 400-6t400-2v208H0z" fill="url(#{id}-ground)" />
<g fill="#24151f">
  <path d="M0 196l60 4 70 6 60 12 52 16 30 18-130 14L0 280z" />
  <path d="M22 200V74h-6v-9h38v9h-6v128zM58 202v-66l9-9 6 7 9-4v74zM0 50h44l14 8-4 7H0z" />
  <path d="M800 300l-62-4 14-26 22-12 26 2z" />
</g>

<style>
  .zenith {
    stop-color: light-dark(#33305e, #0d1026);
  }
  .haze {
    stop-color: light-dark(#a8556a, #2f2550);
  }
  .horizon {
    stop-color: light-dark(#f4a860, #8a4450);
  }
  .far {
    fill: light-dark(#7c4562, #372849);
  }
  .near {
    fill: light-dark(#4d2c49, #231a35);
  }
  .cloud {
    stroke: light-dark(#b96872, #3d2d59);
    stroke-width: 5;
    stroke-linecap: round;
    opacity: 0.8;
  }
</style>
