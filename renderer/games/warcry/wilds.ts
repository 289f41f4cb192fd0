import {
  at,
  gnarloak,
  grass,
  motes,
  oval,
  pool,
  repeat,
  scatter,
  shining,
  spike,
  type Stroke,
} from './strokes.ts';

const DEAD = { dead: true };

export const clearing = (): Stroke[] => [
  ...gnarloak('mid', 250, 335, 200),
  ...gnarloak('stone', 520, 340, 270),
  ['near', 'M380 342l6-62 16-9 12 14 4 57zM424 342l3-30 14-5 8 35z'],
  ...shining('M399 292l-6 12 12 6-7 14', 1.6),
];

export const outskirts = (): Stroke[] => [
  ...[470, 545, 620, 700].flatMap((x, index) => gnarloak('mid', x, 330, 150 + index * 40)),
  ['stone', 'M0 322q150-34 330-6t480-4v60H0z'],
  ['lit', 'M300 350q120-14 150-24t70-14l14 1q-40 8-46 18t-70 21z'],
  ...gnarloak('near', 600, 345, 290, { lean: -0.15 }),
  ['near', 'M352 345l3-84h5l2 84zM330 270h48l12 8-12 8h-48zM376 292h-40l-10 7 10 7h40z'],
  ['lit', oval(357.5, 254, 7, 8)],
  ['near', oval(354.5, 254, 1.8) + oval(360.5, 254, 1.8)],
];

export const swamp = (): Stroke[] => [
  ...gnarloak('mid', 270, 325, 210),
  ...gnarloak('mid', 620, 325, 220),
  ...pool(430, 336, 340, 26),
  ...gnarloak('near', 450, 300, 250, { lean: 0.1 }),
  [
    'near',
    repeat(
      8,
      (root) =>
        `M450 ${275 + (root % 3) * 8}q${at((root - 3.5) * 22, -4)} ${at((root - 3.5) * 26, 58)}`,
    ),
    5,
  ],
  [
    'near',
    repeat(
      9,
      (vine) => `M${350 + vine * 28} 120q-14 35 0 60t${at(-4, 20 + scatter(vine) * 60)}q8 10 10-2`,
    ),
    1.6,
  ],
  ['near', grass(170, 300, 346, 34, 30) + grass(560, 690, 348, 34, 30)],
  ...shining(
    oval(330, 300, 4) + oval(575, 284, 3.5) + oval(520, 316, 2.5) + motes(200, 250, 450, 70, 12),
  ),
];

export const grove = (): Stroke[] => [
  ...[190, 420, 660].flatMap((x) => gnarloak('mid', x, 330, 220, DEAD)),
  ...gnarloak('near', 310, 345, 300, DEAD),
  ...gnarloak('near', 540, 345, 330, DEAD),
  [
    'near',
    'M262 232h100v7H262zM484 212h116v7H484zM268 232v-22l-7 1 28-24 28 24-7-1v22zM548 212v-26h-8l28-24 28 24h-8v26z',
  ],
  [
    'near',
    'M362 234q62 26 122-20M362 216q62 26 122-20M362 234v-24M484 214v-24M275 238l30 30M350 238l-34 30M495 218l40 36M590 218l-42 36M506 218l-6 126M520 218l-4 126',
    2.4,
  ],
  [
    'near',
    repeat(11, (rung) => `M${505 - rung * 0.5} ${230 + rung * 10}h15`) +
      'M385 222v18M410 223v19M435 220v18M460 210v18',
    1.6,
  ],
  ...shining('M283 212h11v14h-11zM562 190h12v15h-12z'),
];

const MOUNDS = [
  [300, 62, 130],
  [555, 70, 170],
  [425, 105, 265],
] as const;

export const hive = (): Stroke[] => [
  [
    'mid',
    spike(215, 335, 46, 130, 8) + spike(640, 335, 50, 170, -10) + spike(495, 335, 50, 230, 14),
  ],
  ...MOUNDS.flatMap(([x, wide, high]): Stroke[] => {
    const holes = repeat(Math.round(high / 30), (hole) => {
      const up = (hole + 0.6) * 22;
      return oval(
        x + (scatter(hole + x) - 0.5) * wide * (1 - up / high) * 0.8,
        335 - up,
        7 - hole * 0.5,
        5.5 - hole * 0.35,
      );
    });
    const side = `q${at(wide * 0.5, -high * 0.2)} ${at(wide * 0.58, -high * 0.55)}t${at(wide * 0.34, -high * 0.45)}`;
    return [
      [
        'stone',
        `M${x - wide} 346${side}h${wide * 0.16}q${at(wide * 0.2, high * 0.1)} ${at(wide * 0.3, high * 0.45)}t${at(wide * 0.62, high * 0.55)}z`,
      ],
      [
        'near',
        `M${x + wide} 346H${x + wide * 0.3}L${x} ${346 - high}h${wide * 0.08}q${at(wide * 0.2, high * 0.1)} ${at(wide * 0.3, high * 0.45)}t${at(wide * 0.62, high * 0.55)}z`,
      ],
      ...shining(holes),
    ];
  }),
  ['ink', 'M392 348q0-44 30-44t30 44z'],
  ['lit', 'M640 340q36-6 34-38t-30-22', 8],
  ['lit', 'M650 275l-22 20 22-8z' + oval(622, 340, 24, 8)],
];

export const cavern = (): Stroke[] => [
  ['mid', 'M40 340L190 150l40 36 80-110 70 80 150-70 90 90 50-30 130 194z'],
  ['stone', 'M150 348l70-120 40-10 56-96 44 8 60-76 62 62 40 6 56 92 44 18 62 116z'],
  [
    'near',
    'M420 54l62 62 40 6 56 92 44 18 62 116H520l10-110-60-60-16-56zM316 122l10 70-50 60-16-34z',
  ],
  ['ink', 'M325 350l12-78 32-52 50-20 48 22 32 54 14 74z'],
  ['halo', oval(420, 325, 50, 28)],
  [
    'stone',
    repeat(7, (tooth) =>
      spike(366 + tooth * 18, 204 + (tooth - 3) ** 2 * 2, 9, -26 - scatter(tooth) * 30),
    ),
  ],
  ...shining(
    spike(385, 345, 6, 34, -8) +
      spike(398, 345, 5, 20) +
      spike(455, 345, 6, 42, 8) +
      spike(442, 345, 4, 22),
  ),
  ...gnarloak('near', 255, 226, 90, { lean: -0.4 }),
];

export const spring = (): Stroke[] => [
  ...gnarloak('mid', 250, 330, 220),
  ...gnarloak('mid', 620, 330, 220),
  ['stone', 'M270 340l24-70 36-12 18-64 48-14h56l44 18 16 56 42 20 26 66z'],
  ['near', 'M452 180l44 18 16 56 42 20 26 66H470l10-70zM330 258l40 8-14 74h-60z'],
  ...gnarloak('near', 478, 196, 160, { lean: -0.1 }),
  ['halo', 'M395 180h52l14 150h-80z'],
  ['water', 'M400 180h42q8 30 6 70l14 8q6 30 4 76h-90q0-50 6-74l12-10q-2-40 6-70z'],
  ...pool(421, 338, 170, 19),
  [
    'glow',
    repeat(
      7,
      (fall) =>
        `M${403 + fall * 6} ${184 + scatter(fall) * 22}v42M${386 + fall * 12} ${262 + scatter(fall + 9) * 22}v44`,
    ),
    1.5,
  ],
  ...shining(repeat(8, (foam) => oval(379 + foam * 12, 331, 9, 4)) + motes(330, 220, 190, 100, 16)),
];

const toadstool = (x: number, high: number): Stroke[] => [
  [
    'stone',
    `M${x - high * 0.08} 344q${at(high * 0.1, -high * 0.5)} ${at(high * 0.03, -high)}h${high * 0.1}q${at(high * 0.06, high * 0.5)} ${at(high * 0.06, high)}z`,
  ],
  ['halo', oval(x, 350 - high, high * 0.4, high * 0.07)],
  [
    'near',
    `M${x - high * 0.46} ${348 - high}q${at(high * 0.46, -high * 0.7)} ${at(high * 0.92, 0)}q${at(-high * 0.46, high * 0.08)} ${at(-high * 0.92, 0)}z`,
  ],
  [
    'glow',
    repeat(5, (spot) =>
      oval(
        x + (spot - 2) * high * 0.13,
        344 - high * (spot % 2 ? 1.19 : 1.07),
        high * 0.035,
        high * 0.022,
      ),
    ),
  ],
];

export const bog = (): Stroke[] => [
  ...gnarloak('mid', 210, 330, 190, DEAD),
  ...gnarloak('mid', 640, 330, 220, { dead: true, lean: 0.3 }),
  ...pool(420, 338, 320, 24),
  ['near', repeat(7, (pile) => spike(215 + pile * 13, 342, 8, 96 - pile * 10, pile * 5))],
  ...toadstool(345, 96),
  ...toadstool(565, 110),
  ...toadstool(450, 185),
  ['near', grass(520, 680, 348, 30, 30)],
  ...shining(motes(260, 260, 380, 70, 14)),
];
