export type Tone = 'far' | 'mid' | 'near' | 'ink' | 'stone' | 'lit' | 'water' | 'glow' | 'halo';

/** One flat shape of the picture. With a width it is a line. */
export type Stroke = readonly [tone: Tone, path: string, width?: number];

/** From 0 to 1, and the same for the same seed, so that a camp never redraws differently. */
export function scatter(seed: number): number {
  const wave = Math.sin(seed * 127.1 + 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}

export const at = (x: number, y: number): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

export function repeat(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join('');
}

export function oval(x: number, y: number, wide: number, high = wide): string {
  const arc = (across: number) => `a${at(wide, high)} 0 1 0 ${at(across, 0)}`;
  return `M${at(x - wide, y)}${arc(2 * wide)}${arc(-2 * wide)}z`;
}

/** A tapering point, from a base at `x`, `y`. */
export function spike(x: number, y: number, wide: number, high: number, lean = 0): string {
  return `M${at(x - wide, y)}q${at(wide * 0.6, -high * 0.6)} ${at(wide + lean, -high)}Q${at(x + wide * 0.4, y - high * 0.5)} ${at(x + wide, y)}z`;
}

export function grass(from: number, to: number, y: number, high: number, count: number): string {
  return repeat(count, (blade) => {
    const x = from + (to - from) * scatter(blade + y);
    return spike(x, y, 1.8, high * (0.4 + scatter(blade + from)), (scatter(x) - 0.5) * high * 0.7);
  });
}

/** A line of treetops across the picture, filled to the bottom. */
export function treeline(y: number, size: number): string {
  const crowns = repeat(Math.ceil(900 / size), (index) => {
    const rise = Math.sin(index * size * 0.011 + y) * size + scatter(index + y) * size;
    const high = size * 2.5 + rise * 0.6;
    return oval(index * size - 30, y + size, size * (0.9 + scatter(index * y) * 0.7), high);
  });
  return `${crowns}M-9 ${y}V460H809V${y}z`;
}

interface Limb {
  x: number;
  y: number;
  /** In radians, from straight up. */
  angle: number;
  length: number;
  width: number;
}

function grow(limb: Limb, forks: number, seed: number, tips: [number, number][]): string {
  let { x, y, angle, width } = limb;
  const [left, right]: [string[], string[]] = [[], []];
  for (let joint = 0; joint <= 5; joint++) {
    if (joint) {
      angle += (scatter(seed + joint) - 0.5) * (forks > 3 ? 0.35 : 0.85);
      x += (Math.sin(angle) * limb.length) / 5;
      y -= (Math.cos(angle) * limb.length) / 5;
      width *= forks ? 0.92 : 0.65;
    }
    const [dx, dy] = [Math.cos(angle) * width, Math.sin(angle) * width];
    left.push(at(x - dx, y - dy));
    right.unshift(at(x + dx, y + dy));
  }
  const wood = `M${[...left, ...right].join('L')}z`;
  if (forks < 2) tips.push([x, y]);
  if (!forks) return wood;
  const branch = (side: number) => {
    const turn = (side - 0.5) * (0.7 + scatter(seed * 3 + side));
    const [rootX, rootY] = [x - Math.sin(angle) * width, y + Math.cos(angle) * width];
    const next = {
      x: rootX,
      y: rootY,
      angle: angle * 0.8 + turn,
      length: limb.length * 0.7,
      width: width * 0.82,
    };
    return grow(next, forks - 1, seed * 2 + side + 7, tips);
  };
  return wood + repeat(2, branch);
}

/** A gnarloak, with leaves and hanging moss unless it is dead. */
export function gnarloak(
  tone: Tone,
  x: number,
  y: number,
  high: number,
  { lean = 0, dead = false } = {},
): Stroke[] {
  const tips: [number, number][] = [];
  const width = high * 0.055;
  const wood = grow({ x, y, angle: lean, length: high * 0.42, width }, 4, x, tips);
  const roots = spike(x, y + 4, width * 2.8, high * 0.26, lean * high * 0.2);
  return [[tone, wood + roots], ...(dead ? [] : foliage(tone, tips, high))];
}

/** Leaves and moss around each point, for a tree that is so high. */
export function foliage(tone: Tone, tips: readonly [number, number][], high: number): Stroke[] {
  const leaves = tips.map(([tx, ty]) =>
    repeat(5, (tuft) => {
      const [dx, dy] = [scatter(tx + tuft) - 0.5, scatter(ty + tuft) - 0.5];
      return oval(tx + dx * high * 0.15, ty + dy * high * 0.07, high * 0.032, high * 0.015);
    }),
  );
  const moss = tips.map(([tx, ty]) => spike(tx, ty, high * 0.005, -high * 0.24 * scatter(tx) ** 2));
  return [
    [tone, leaves.join('')],
    [tone, moss.join('')],
  ];
}

export function motes(x: number, y: number, wide: number, high: number, count: number): string {
  return repeat(count, (mote) =>
    oval(x + wide * scatter(mote + x), y + high * scatter(mote * 3 + y), 0.7 + scatter(mote) * 1.3),
  );
}

/** Something that shines: a blurred halo, then the shape itself. */
export function shining(path: string, width?: number): Stroke[] {
  return [
    ['halo', path, width && width * 3],
    ['glow', path, width],
  ];
}

export function pool(x: number, y: number, wide: number, high: number): Stroke[] {
  const ripples = repeat(12, (ripple) => {
    const start = x + (scatter(ripple + x) - 0.62) * wide * 1.2;
    return `M${at(start, y + (scatter(ripple + y) - 0.5) * high * 1.2)}h${wide * 0.14}`;
  });
  return [
    ['water', oval(x, y, wide, high)],
    ['lit', ripples, 1],
  ];
}
