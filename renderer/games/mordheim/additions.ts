import type { Scene } from '#shared/games/mordheim/sheet/camp.ts';
import { arch, box, disc, huddled, row, scatter, standing, tent, type Shape } from './shapes.ts';

const BUILDINGS: Record<string, Shape[]> = {
  stable: [
    ['shade', box(72, 312, 112, 48)],
    ['straw', 'M60 316l20 -30h96l20 30z'],
    ['beam', 'M73 360v-44m55 44v-44m55 44v-44M73 340h110'],
  ],
  kennel: [
    ['wood', box(196, 360, 36, 22)],
    ['roof', 'M190 362l24 -20l24 20z'],
    ['dark', arch(207, 382, 14, 18)],
  ],
  surgeon: [...tent(574, 358, 58, 54), ['banner', 'M574 292h20v12h-20z']],
  smithy: [
    ['stone', `${box(642, 322, 70, 42)}M688 322l4 -56h14l4 56z`],
    ['roof', 'M630 326l16 -24h42v24z'],
    ['fire', arch(656, 356, 26, 24)],
    ['dark', 'M690 378l4 -9l-12 -6h32v5l-7 2l4 8z'],
    ['smoke', 'M699 262q-12 -18 4 -32t-4 -34'],
  ],
  cartographer: [
    ['beam', 'M540 398l12 -46l12 46'],
    ['canvas', 'M534 358l36 -2l2 26l-38 2z'],
    ['stalk', 'M540 376q8 -14 14 -6t12 -8'],
  ],
};

const ladder = (n: number) => {
  const x = 252 - n * 22;
  return `M${x} 356l14 -70m-4 70l14 -70${row(6, (rung) => `M${x + 2 + rung * 2} ${346 - rung * 10}h10`)}`;
};

const barrier = (n: number) => {
  const x = (n % 2 ? 600 : 140) + Math.floor(n / 2) * (n % 2 ? 66 : -66);
  return `M${x} 418h60${row(3, (leg) => `M${x + leg * 20} 432l20 -30m0 30l-20 -30`)}`;
};

const horse = (n: number) =>
  `M${84 + n * 42} 372v-16l-4 8q-2 -18 8 -18h16l8 -12l2 -3l9 11l-3 3l-5 -3l-4 13v17h-3l-2 -14h-14l-5 14z`;

const dog = (n: number) =>
  `M${236 + n * 27} ${396 + (n % 2) * 8}v-9l-4 -6l6 4h11l3 -7l2 3l5 2l-1 3h-4l-2 10h-2v-6h-10l-2 6z`;

const shed = (n: number) => `M${14 + n * 30} 372v-22l13 -12l13 12v22z`;

/** All that the warband has built or keeps, from back to front. */
export function belongings(scene: Scene): Shape[] {
  const count = (id: string) => scene.additions.filter((each) => each === id).length;
  const others = scene.additions.filter(
    (id) => !(id in BUILDINGS || ['ladder', 'barrier'].includes(id)),
  );
  return [
    ...Object.entries(BUILDINGS).flatMap(([id, shapes]) => (count(id) ? shapes : [])),
    ['wood', row(Math.min(2, others.length), shed)],
    [
      'timber',
      row(Math.min(3, count('ladder')), ladder) + row(Math.min(6, count('barrier')), barrier),
    ],
    ['dark', row(Math.min(3, scene.horses), horse) + row(Math.min(3, scene.dogs), dog)],
    ...(scene.captives ? CAGE : []),
    ...(scene.hoard ? HOARD : []),
  ];
}

const CAGE: Shape[] = [
  ['canvas', huddled(612, 396)],
  ['beam', `${box(594, 360, 36, 36)}${row(5, (n) => `M${600 + n * 6} 360v36`)}`],
];

const HOARD: Shape[] = [
  ['wyrd', 'M492 400l3 -20l6 12l5 -18l4 18l7 -10l1 18z'],
  ['wood', box(488, 398, 34, 18)],
  ['lamp', `${box(502, 402, 6, 7)}M520 418q10 -16 24 0z`],
];

/** The warband around its fire: a figure for each person, as far as there is room. */
export function company({ people, cold }: Scene): Shape[] {
  const place = (n: number) => {
    const x = 400 + (n % 2 ? 1 : -1) * (30 + Math.floor(n / 2) * 14 + scatter(n) * 6);
    const y = n % 4 < 2 ? 398 + scatter(n + 0.5) * 14 : 380;
    return n % 4 < 2 ? huddled(x, y) : standing(x, y);
  };
  return [
    ['dark', row(Math.min(14, people - cold), place)],
    ['frozen', row(Math.min(5, cold), (n) => huddled(778 - n * 15, 396 + (n % 2) * 7))],
    [
      'frozen',
      row(cold ? 22 : 0, (n) => disc(704 + scatter(n) * 96, 310 + scatter(n + 0.4) * 70, 1.2)),
    ],
  ];
}

const raiderAt = (n: number) => [(n < 4 ? 14 : 610) + n * 24, 452 - (n % 2) * 8] as const;

export const RAIDERS: Shape[] = [
  ['dark', row(8, (n) => standing(...raiderAt(n)))],
  ['beam', row(8, (n) => `M${raiderAt(n).join(' ')}m7 -20l5 -30`)],
  ['fire', row(8, (n) => `M${raiderAt(n).join(' ')}m12 -48q-9 -7 1 -19q7 12 -1 19z`)],
];
