/** A path, and the paint that Paint.svelte gives it. */
export type Shape = readonly [paint: string, path: string];

export const box = (x: number, y: number, w: number, h: number) => `M${x} ${y}h${w}v${h}h${-w}z`;

export const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/** A round-headed opening that stands on `y`. */
export const arch = (x: number, y: number, w: number, h: number) =>
  `M${x} ${y}v${w / 2 - h}a${w / 2} ${w / 2} 0 0 1 ${w} 0v${h - w / 2}z`;

export const row = (count: number, draw: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

/** From 0 to 1, and always the same for the same number, so that the picture never shifts. */
export const scatter = (n: number) => Math.abs(Math.sin(n * 91.7) * 437.585) % 1;

/** Gables, spires and broken walls, from edge to edge. */
export function skyline(base: number, tallest: number, seed: number): string {
  let path = `M-10 450V${base}`;
  for (let x = -10, n = seed; x < 810; n++) {
    const w = 16 + Math.round(scatter(n) * 22);
    // The crater has levelled the middle of the city.
    const h = Math.round(
      tallest * (0.3 + scatter(n + 0.3) * 0.7) * Math.min(1, 0.2 + Math.abs(x - 560) / 170),
    );
    const roofs = [
      `l${w / 2} ${-w * 0.7}l${w / 2} ${w * 0.7}`,
      `l${w * 0.2} -9l${w * 0.2} 14l${w * 0.25} -6l${w * 0.35} 19`,
      `h${w * 0.25}l${w * 0.25} ${-h * 0.7}l${w * 0.25} ${h * 0.7}h${w * 0.25}`,
      `l${w * 0.4} ${-w * 0.6}v13l${w * 0.3} 4v-14h${w * 0.15}v20h${w * 0.15}`,
    ];
    path += `V${base - h}${roofs[Math.floor(scatter(n + 0.6) * roofs.length)] ?? ''}`;
    x += w;
  }
  return `${path}V450z`;
}

export const stakes = (from: number, count: number, base: number, height: number) =>
  row(count, (n) => {
    const tall = height + Math.round(scatter(from + n) * 8);
    return `M${from + n * 9} ${base}v${-tall}l4 -8l4 8v${tall}z`;
  });

export const deadTree = (x: number, y: number, s: number) =>
  `M${x} ${y}q${6 * s} ${-40 * s} ${-2 * s} ${-70 * s}l${-24 * s} ${-26 * s}l${26 * s} ${17 * s}l${3 * s} ${-40 * s}l${5 * s} ${44 * s}l${28 * s} ${-24 * s}l${-24 * s} ${34 * s}q${-3 * s} ${35 * s} ${6 * s} ${65 * s}z`;

export function tent(x: number, y: number, w: number, h: number): Shape[] {
  return [
    [
      'shade',
      `M${x} ${y - h}l${w * 0.55} ${h * 0.08}q${w * 0.15} ${h * 0.6} ${w * 0.45} ${h * 0.86}L${x} ${y}z`,
    ],
    [
      'canvas',
      `M${x - w / 2} ${y}q${w * 0.36} ${-h * 0.4} ${w / 2} ${-h}q${w * 0.14} ${h * 0.6} ${w / 2} ${h}z`,
    ],
    [
      'lamp',
      `M${x - w * 0.13} ${y}q${w * 0.11} ${-h * 0.25} ${w * 0.13} ${-h * 0.6}q${w * 0.02} ${h * 0.35} ${w * 0.13} ${h * 0.6}z`,
    ],
    ['beam', `M${x} ${y - h}v-12`],
  ];
}

export const standing = (x: number, y: number) =>
  `${disc(x, y - 36, 4.5)}M${x - 8} ${y - 38}h16l-6 -3l-2 -5l-3 5zM${x - 9} ${y - 8}l3 -20q6 -6 12 0l3 20h-4v8h-4l-1 -8l-1 8h-4v-8z`;

export const huddled = (x: number, y: number) =>
  `${disc(x, y - 22, 4.5)}M${x - 11} ${y}q0 -19 11 -19t11 19z`;
