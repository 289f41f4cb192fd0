<script lang="ts">
  import type { Scene } from '#shared/games/mordheim/sheet/camp.ts';
  import { belongings, company, RAIDERS } from './additions.ts';
  import { CAMPS, surroundings } from './camps.ts';
  import Paint from './Paint.svelte';
  import { disc, row, scatter, skyline, stakes, type Shape } from './shapes.ts';

  const { scene }: { scene: Scene } = $props();
  const id = $props.id();

  const STARS: Shape[] = [
    ['star', row(46, (n) => disc(scatter(n) * 800, scatter(n + 0.2) * 170, 0.5 + (n % 3) * 0.3))],
  ];
  const FAR: Shape[] = [['far', skyline(280, 96, 3)]];
  const MIDDLE: Shape[] = [['middle', skyline(316, 76, 71)]];
  const GROUND: Shape[] = [['ground', 'M0 328q200 -8 400 0t400 -2v124H0z']];
  const PALISADE: Shape[] = [
    ['shade', stakes(40, 80, 340, 24)],
    ['beam', 'M40 326h720M548 330V226'],
    ['banner', 'M549 228q20 -6 44 2l-12 9l12 11q-24 -8 -44 -2z'],
  ];
  const FIRE: Shape[] = [
    ['fire', 'M386 398q-6 -14 6 -26q0 8 4 9q-2 -14 7 -25q0 14 9 22q7 10 2 20z'],
    ['flame', 'M393 398q-3 -9 8 -21q0 8 5 12q3 5 1 9z'],
    ['flame', row(7, (n) => disc(388 + scatter(n) * 26, 352 - n * 6, 0.9))],
    ['dark', 'M380 402l38 -8l2 5l-38 8zM382 394l38 8l-2 5l-38 -8z'],
  ];
  const RUBBLE: Shape[] = [
    [
      'dark',
      'M0 450v-26l22 -8l12 12l30 -4l16 12l60 2l14 6q246 10 500 -2l16 -8l40 2l14 -12l30 4l16 -12l30 8v26z',
    ],
  ];
</script>

{#snippet glow(name: string, colour: string, strength: number)}
  <radialGradient id="{id}-{name}">
    <stop style:stop-color="var(--{colour})" stop-opacity={strength} />
    <stop offset="1" style:stop-color="var(--{colour})" stop-opacity="0" />
  </radialGradient>
{/snippet}

<svg
  viewBox="0 0 800 450"
  preserveAspectRatio="xMidYMid slice"
  role="img"
  aria-label={scene.label}
  class={{ raid: scene.raid, unpaid: scene.unpaid }}
>
  <linearGradient id="{id}-sky" x2="0" y2="1">
    <stop style:stop-color="var(--zenith)" />
    <stop offset=".62" style:stop-color="var(--horizon)" />
  </linearGradient>
  <linearGradient id="{id}-tail">
    <stop style:stop-color="var(--comet)" />
    <stop offset="1" style:stop-color="var(--comet)" stop-opacity="0" />
  </linearGradient>
  {@render glow('crater', 'wyrd', 0.85)}
  {@render glow('halo', 'comet', 0.6)}
  {@render glow('hearth', 'fire', 0.6)}

  <rect width="800" height="450" fill="url(#{id}-sky)" />
  <Paint shapes={STARS} />
  <path
    d="M566 112Q640 40 770 8Q660 56 573 116Q680 76 796 70Q670 90 572 122z"
    fill="url(#{id}-tail)"
  />
  <circle cx="569" cy="117" r="34" fill="url(#{id}-halo)" />
  <circle cx="569" cy="117" r="6" style:fill="var(--comet)" />
  <ellipse cx="570" cy="270" rx="230" ry="130" fill="url(#{id}-crater)" />
  <Paint shapes={FAR} />
  <ellipse cx="570" cy="296" rx="190" ry="56" fill="url(#{id}-crater)" />
  <Paint shapes={[...MIDDLE, ...surroundings(scene.site), ...GROUND]} />
  {#if scene.permanent}<Paint shapes={PALISADE} />{/if}
  <ellipse cx="400" cy="388" rx="330" ry="66" fill="url(#{id}-hearth)" />
  <Paint shapes={[...CAMPS[scene.works], ...belongings(scene)]} />
  <circle cx="400" cy="378" r="84" fill="url(#{id}-hearth)" />
  {#if scene.hoard}<circle cx="505" cy="390" r="36" fill="url(#{id}-crater)" />{/if}
  <Paint shapes={[...FIRE, ...company(scene), ...RUBBLE, ...(scene.raid ? RAIDERS : [])]} />
</svg>

<style>
  svg {
    --zenith: light-dark(#55688a, #0c1022);
    --horizon: light-dark(#f2cf9c, #3d3a55);
    --star: light-dark(#ffffff55, #ffffffcc);
    --comet: #eaffd9;
    --wyrd: light-dark(#a5ec96, #62d98a);
    --far: light-dark(#9d97a0, #2c3147);
    --middle: light-dark(#77748a, #1f2336);
    --near: light-dark(#57546b, #171a29);
    --gap: var(--far);
    --ground: light-dark(#584c4a, #221e26);
    --stone: light-dark(#a0968e, #605c68);
    --shade: light-dark(#6f6260, #3a3440);
    --canvas: light-dark(#e3d2ae, #9a8a72);
    --roof: light-dark(#6b3a36, #43262c);
    --straw: light-dark(#c9a05a, #8a6c3c);
    --wood: light-dark(#8c5f3a, #66452c);
    --dark: light-dark(#221b21, #09080d);
    --beam: light-dark(#33262a, #15101a);
    --timber: var(--straw);
    --stalk: var(--straw);
    --smoke: #ffffff22;
    --banner: #b23a2e;
    --lamp: #ffc862;
    --fire: #ff8d36;
    --flame: #ffe9a3;
    --frozen: #b4d2ec;
  }

  .raid {
    --zenith: light-dark(#4d2f45, #1c0b16);
    --horizon: light-dark(#ee8a55, #8a2f26);
    --far: light-dark(#96605e, #44202b);
    --middle: light-dark(#704650, #2c1622);
    --near: light-dark(#50343f, #1d101a);
  }

  .unpaid {
    --lamp: var(--dark);
    --banner: var(--shade);
  }
</style>
