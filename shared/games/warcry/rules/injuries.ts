import { byName, idOf } from '../../../engine/entries.ts';
import type { Bonus, Wound } from './effects.ts';
import { table, type Row } from './table.ts';

const LASTING: [roll: number, name: string, text: string, bonus: Bonus][] = [
  [14, 'Gut Wound', 'Wounds halved, rounding up.', { halvesWounds: true }],
  [15, 'Cracked Rib', 'Toughness −1, at least 1.', { toughness: -1 }],
  [16, 'Blinded in One Eye', 'Attacks −1 with every weapon, at least 1.', { attacks: -1 }],
  [21, 'Fractured Arm', 'Melee Strength −1, at least 1.', { meleeStrength: -1 }],
  [22, 'Broken Leg', 'Move −1, at least 1.', { move: -1 }],
  [23, 'Concussion', 'Ability values −1, at least 1.', {}],
];

export const injuries = byName(LASTING.map(([, name, text, bonus]) => ({ name, text, bonus })));

export const injury = table<Wound>(
  ['injury', 'Injury', 'd66'],
  [
    [11, 13, 'Killed', 'Dead, and any artefact is lost.', { kind: 'killed' }],
    ...LASTING.map(([roll, name, text]): Row<Wound> => {
      return [roll, roll, name, text, { kind: 'injury', injury: idOf(name) }];
    }),
    [24, 36, 'Lost Renown', 'Renown −1, if there is any.', { kind: 'lose-renown' }],
    [41, 65, 'Flesh Wound', 'No effect.', { kind: 'nothing' }],
    [66, 66, 'Survive Against the Odds', 'Renown +1.', { kind: 'gain-renown' }],
  ],
);
