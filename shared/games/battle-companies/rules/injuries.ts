import type { InjuryRow, Rules } from './schema.ts';

function row(from: number, to: number, name: string, text: string, effect: InjuryRow['effect']) {
  return { from, to, name, text, effect };
}

export const wounds = {
  arm: {
    name: 'Arm Wound',
    text: 'No shield, bow, crossbow or two-handed use. A second retires the hero.',
    oneHanded: true,
    retiresAt: 2,
  },
  leg: { name: 'Leg Wound', text: 'Move −1". A second retires the hero.', slows: 1, retiresAt: 2 },
  old: {
    name: 'Old Battle Wound',
    text: 'A D6 before each game: on a 1 the hero sits it out.',
    benchesOn: 1,
  },
} satisfies Rules['wounds'];

const lasting = (roll: number, wound: keyof typeof wounds) =>
  row(roll, roll, wounds[wound].name, wounds[wound].text, { kind: 'wound', wound });

const DEAD = 'Leaves the roster, with everything carried.';

export const warriorInjury: Rules['warriorInjury'] = {
  id: 'warrior-injury',
  name: 'Warrior Injury',
  dice: '2d6',
  rows: {
    dead: row(2, 3, 'Dead', DEAD, { kind: 'dead' }),
    injured: row(4, 5, 'Injured', 'Misses the next game.', { kind: 'miss a game' }),
    recovery: row(6, 12, 'Full Recovery', 'Fit for the next game.', { kind: 'recover' }),
  },
};

export const heroInjury: Rules['heroInjury'] = {
  id: 'hero-injury',
  name: 'Hero Injury',
  dice: '2d6',
  rows: {
    dead: row(2, 2, 'Dead', DEAD, { kind: 'dead' }),
    lost: row(
      3,
      3,
      'Lost in Battle',
      'The next game is a rescue. Win: back and fit. Draw: back, but misses a game. Loss: dead.',
      { kind: 'lost in battle' },
    ),
    arm: lasting(4, 'arm'),
    leg: lasting(5, 'leg'),
    recovery: row(6, 8, 'Full Recovery', 'Fit, and one lasting wound heals.', {
      kind: 'recover and heal',
    }),
    scratch: row(9, 9, "It's Just a Scratch", 'Misses the next game, or risks a second roll.', {
      kind: 'miss a game or roll again',
    }),
    old: lasting(10, 'old'),
    renown: row(11, 11, 'The Wounds of a Hero', 'Fit, and the company gains D6 Influence.', {
      kind: 'gain Influence',
      dice: 1,
    }),
    valar: row(12, 12, 'Protected by the Valar', 'Fit, and gains 1 Fate, up to 3.', {
      kind: 'gain Fate',
      most: 3,
    }),
  },
};
