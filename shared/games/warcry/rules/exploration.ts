import { idOf } from '../../../engine/entries.ts';
import type { Find } from './effects.ts';
import { table, type Row } from './table.ts';
import type { FindTable } from './schema.ts';

export const rollOnTable = (name: string): Find => ({ kind: 'roll', table: idOf(name) });

const LESSER = { kind: 'roll', table: 'lesser-artefacts' } as const;
const TREASURE = 'Roll for a lesser artefact.';

const discovery = (from: number, to: number, name: string): Row<Find> => {
  return [
    from,
    to,
    name,
    'A place to move to, or to visit.',
    { kind: 'location', location: idOf(name) },
  ];
};

export const exploration = table<Find>(
  ['exploration', 'Gnarlwood Exploration', 'd66'],
  [
    [
      11,
      13,
      'A Battle in the Darkness',
      'D6: an injury roll on 1–5, renown on 6.',
      rollOnTable('A Battle in the Darkness'),
    ],
    [14, 16, 'Return Empty-Handed', 'No effect.', { kind: 'nothing' }],
    [21, 46, 'A Discovered Treasure', TREASURE, LESSER],
    discovery(51, 52, 'Stranglegrove Swamp'),
    discovery(53, 54, 'Foreboding Watchtower'),
    discovery(55, 56, 'Dead Gnarloak Grove'),
    discovery(61, 61, 'Timeworn Ruin'),
    discovery(62, 62, 'Scorpid Hive'),
    discovery(63, 63, 'Hidden Cavern'),
    discovery(64, 64, 'Ley Line Nexus'),
    discovery(65, 65, 'Wellspring'),
    discovery(66, 66, 'Shard of Talaxis'),
  ],
);

const hurt = (to: number): Row<Find> => [
  1,
  to,
  'Hurt',
  'Make an injury roll.',
  { kind: 'injury-roll' },
];
const nothing = (to: number): Row<Find> => [1, to, 'Nothing', 'No effect.', { kind: 'nothing' }];
const treasure = (from: number, to = 6): Row<Find> => [from, to, 'Treasure', TREASURE, LESSER];
const d6 = (name: string, ...rows: Row<Find>[]) => table([idOf(name), name, 'd6'], rows);

/** The single dice that exploration results and locations call for. */
export const searches: FindTable[] = [
  d6('A Battle in the Darkness', hurt(5), [6, 6, 'Heroics', 'Renown +1.', { kind: 'gain-renown' }]),
  d6('Swamp search', hurt(2), treasure(3)),
  d6('Grove search', nothing(2), treasure(3)),
  d6('Ruin search', nothing(2), treasure(3, 5), [
    6,
    6,
    'A hoard',
    'Roll for D3 lesser artefacts.',
    { ...LESSER, d3: true },
  ]),
  d6('Cavern search', hurt(1), treasure(2)),
  d6('Ley line siphoning', hurt(3), [
    4,
    6,
    'Power',
    'No perish rolls in this aftermath.',
    { kind: 'no-perish-rolls' },
  ]),
  d6('Ruin camp search', hurt(1), treasure(2)),
  d6('Wreckage search', hurt(1), [
    2,
    6,
    'A relic',
    'Roll D6 + 60 for a lesser artefact.',
    { ...LESSER, plusSixty: true },
  ]),
];
