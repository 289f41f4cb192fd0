import type { Scene } from '#shared/games/mordheim/sheet/camp.ts';
import { arch, box, deadTree, disc, row, stakes, tent, type Shape } from './shapes.ts';

const panes = (x: number, y: number, count: number, gap: number) =>
  row(count, (n) => box(x + n * gap, y, 7, 16) + box(x + n * gap + 9, y, 7, 16));

function timbered(x: number, w: number): Shape[] {
  return [
    ['shade', box(x + w - 34, 168, 15, 60)],
    ['stone', box(x + 8, 296, w - 16, 56)],
    ['canvas', box(x, 246, w, 50)],
    ['beam', `${box(x, 246, w, 50)}${row(w / 40, (n) => `M${x + n * 40} 296v-50m0 50l10 -14`)}`],
    ['roof', `M${x - 12} 248q22 -26 30 -64q${w / 2 - 18} 9 ${w - 36} 0q8 38 30 64z`],
    [
      'lamp',
      `${panes(x + 14, 258, w / 40, 40)}${panes(x + 22, 312, 1, 0)}${arch(x + w / 2 - 12, 352, 24, 40)}`,
    ],
    ['smoke', `M${x + w - 27} 164q-14 -20 4 -36t-4 -40`],
  ];
}

const headstone = (x: number, y: number, n: number) =>
  n % 3 ? arch(x, y, 14, 22 + (n % 2) * 6) : `M${x + 4} ${y}v-18h-7v-5h7v-8h5v8h7v5h-7v18z`;

/** Each kind of camp stands on y = 352, between x = 250 and x = 550. */
export const CAMPS: Record<Scene['works'], Shape[]> = {
  tents: [
    ...tent(292, 344, 76, 62),
    ...tent(478, 344, 76, 66),
    ...tent(376, 354, 124, 112),
    ['banner', 'M376 230q16 -4 34 4q-16 2 -34 8z'],
  ],
  ruins: [
    ['shade', 'M410 352V232l18 12l6 -16l20 26l16 -4l10 30l24 6l8 34l20 32z'],
    [
      'stone',
      'M268 352l10 -30V214l14 -22l8 14l14 -38l18 -18l10 34l16 -6l8 30l22 8l4 26l20 10v100z',
    ],
    ['dark', arch(296, 262, 18, 40) + arch(346, 262, 18, 36) + arch(446, 312, 18, 34)],
    ['lamp', arch(324, 352, 34, 62)],
    [
      'beam',
      'M366 212l62 -26M388 226l66 -4M404 196l12 44M284 284h22M368 300h30M290 320h16M376 326h20',
    ],
    ['canvas', 'M412 296q40 18 84 20l14 16q-54 -2 -98 -18z'],
    ['beam', 'M504 352v-24'],
  ],
  house: [
    ...timbered(320, 160),
    ['banner', 'M446 300h18v34l-9 -7l-9 7z'],
    ['lamp', `${box(450, 306, 10, 5)}${box(454, 311, 2, 11)}`],
  ],
  tavern: [
    ['shade', 'M480 352v-70l48 22v48z'],
    ...timbered(290, 200),
    ['lamp', panes(424, 312, 2, 26)],
    ['beam', 'M290 268h-42m8 0v8m22 -8v8'],
    ['banner', box(251, 276, 32, 26)],
    ['lamp', 'M259 282h12v3h5v8h-5v3h-12z'],
    ['wood', disc(506, 342, 10) + disc(527, 342, 10) + disc(516, 324, 10)],
  ],
  farm: [
    ['shade', 'M452 352l10 -112l16 -18l16 18l10 112z'],
    [
      'canvas',
      'M478 244l44 -52l10 10zM478 244l52 44l-10 10zM478 244l-44 52l-10 -10zM478 244l-52 -44l10 -10z',
    ],
    ['beam', 'M434 296l88 -104M426 200l104 88'],
    ['stone', `${box(286, 300, 140, 52)}${box(304, 238, 14, 40)}`],
    [
      'straw',
      'M272 306q16 -22 26 -50q58 -10 116 0q10 28 26 50q-84 -8 -168 0zM226 356q4 -42 24 -44q20 2 24 44z',
    ],
    ['lamp', panes(302, 318, 2, 90) + arch(344, 352, 22, 36)],
    ['smoke', 'M311 234q-14 -20 4 -36t-4 -40'],
    ['stalk', row(26, (n) => `M${432 + n * 4} ${362 + (n % 3) * 2}q1 -10 ${(n % 4) - 1} -20`)],
  ],
  graveyard: [
    ['dark', deadTree(490, 350, 1.35)],
    ['shade', box(336, 266, 120, 86)],
    [
      'stone',
      `M324 270l72 -46l72 46v8h-144z${row(4, (n) => box(332 + n * 28 + (n > 1 ? 32 : 0), 278, 12, 68))}${box(322, 344, 148, 9)}${disc(396, 216, 8)}`,
    ],
    ['wyrd', arch(380, 344, 32, 58) + disc(396, 254, 6)],
    ['stone', row(8, (n) => headstone(n < 4 ? 240 + n * 21 : 390 + n * 22, 354 + (n % 3) * 5, n))],
  ],
  sewer: [
    ['shade', 'M250 352l20 -96l30 -18h196l32 22l22 92z'],
    ['beam', row(10, (n) => `M${282 + (n % 2) * 178 + (n % 3) * 8} ${262 + n * 9}h36`)],
    ['stone', arch(328, 352, 144, 132)],
    ['dark', arch(344, 352, 112, 116)],
    ['wyrd', `${arch(382, 340, 36, 48)}M382 340h36l30 12q46 8 80 26q-50 -2 -98 -16l-78 -10z`],
    [
      'beam',
      `${row(6, (n) => `M${358 + n * 17} ${250 - (n % 5 ? 10 : -4)}v${38 + (n % 3) * 9}`)}M346 274h108`,
    ],
    ['lamp', box(312, 296, 7, 11) + box(481, 296, 7, 11)],
  ],
  church: [
    ['shade', box(370, 280, 140, 72)],
    ['roof', 'M370 284v-50h126l24 50z'],
    ['stone', 'M296 352l12 -44V204h62v104l12 44z'],
    ['roof', 'M300 206q30 -34 39 -102q9 68 39 102z'],
    ['beam', 'M339 106v-24'],
    ['straw', box(329, 78, 20, 10)],
    ['dark', arch(330, 242, 18, 28)],
    [
      'lamp',
      `${disc(339, 274, 11)}${arch(325, 352, 28, 46)}${row(4, (n) => arch(394 + n * 28, 334, 12, 36))}`,
    ],
    ['beam', 'M328 274h22M339 263v22'],
  ],
};

const shanty = (x: number, h: number) => `M${x} 330v${-h}l-6 2l26 -24l32 18l-5 2v${h + 2}z`;
const facade = (x: number, h: number) => `M${x} 330v${-h}l14 -20l8 22l14 -6l6 30l16 8v${h - 34}z`;
const EDGES = [4, 62, 124, 622, 684, 744];

const CITY: Shape[] = [
  ['near', EDGES.map((x) => facade(x, 70 + (x % 61))).join('')],
  ['gap', EDGES.map((x) => arch(x + 10, 290, 9, 20) + arch(x + 32, 296, 9, 18)).join('')],
];

const shanties: Shape[] = [
  ['near', EDGES.map((x) => shanty(x, 46 + (x % 29))).join('')],
  ['lamp', EDGES.map((x) => box(x + 18, 284 - (x % 17), 5, 7)).join('')],
];

const SITES: Record<string, Shape[]> = {
  sigmarhaven: [
    [
      'near',
      `${stakes(0, 24, 330, 42)}${stakes(590, 24, 330, 42)}M56 330l8 -92h-8v-16h5v-14h-9l30 -24l30 24h-9v14h5v16h-8l8 92zM690 330v-70q0 -26 22 -34l2 -22l2 22q22 8 22 34v70z`,
    ],
    ['lamp', box(72, 210, 20, 11) + arch(710, 268, 8, 16)],
  ],
  brigandsburg: shanties,
  'cutthroats-den': [
    ...shanties,
    ['near', 'M212 330V214h52v6h-8v22h4v24h-10v-24h4v-22h-20l-16 16v94z'],
  ],
  'the-country': [
    [
      'near',
      `M0 330v-46q110 -44 250 30l300 4q120 -62 250 -38v50z${deadTree(70, 290, 0.9)}${deadTree(130, 296, 0.55)}${deadTree(724, 290, 0.8)}`,
    ],
  ],
};

/** A settlement that the club has added looks like the city. */
export const surroundings = (site: string): Shape[] => SITES[site] ?? CITY;
