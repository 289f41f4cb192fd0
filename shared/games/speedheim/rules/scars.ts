import type { Rules, ScarEffect } from './schema.ts';

const row = (from: number, to: number, name: string, text: string, effect: ScarEffect) => ({
  from,
  to,
  name,
  text,
  effect,
});

export const scars = {
  madness: {
    name: 'Madness',
    text: 'Morale Checks take the worse of two dice.',
    moraleDisadvantage: true,
  },
  'chest-wound': {
    name: 'Chest Wound',
    text: 'Defence is 2 worse.',
    change: { stat: 'defence', by: -2 },
  },
  'hand-injury': {
    name: 'Hand Injury',
    text: 'Melee is 2 worse.',
    change: { stat: 'melee', by: -2 },
  },
  blinded: {
    name: 'Blinded in One Eye',
    text: 'Ranged is 2 worse.',
    change: { stat: 'ranged', by: -2 },
  },
  nervous: {
    name: 'Nervous Condition',
    text: 'Agility is 3 worse.',
    change: { stat: 'agility', by: -3 },
  },
  'leg-wound': { name: 'Leg Wound', text: 'Cannot Run; Engages as far as ever.' },
} satisfies Rules['scars'];

const lasting = (roll: number, scar: keyof typeof scars) =>
  row(roll, roll, scars[scar].name, scars[scar].text, { kind: 'lasting scar', scar });

const infection = row(1, 1, 'Plague', 'Infected; fatal to a unit that is so already.', {
  kind: 'plague',
});

export const heroScars: Rules['heroScars'] = {
  id: 'hero-scars',
  name: 'Hero Scars',
  dice: 'd20',
  rows: {
    plague: infection,
    deathtouched: row(2, 7, 'Deathtouched', 'Marked; fatal the second time.', {
      kind: 'deathtouched',
    }),
    madness: lasting(8, 'madness'),
    'chest-wound': lasting(9, 'chest-wound'),
    'hand-injury': lasting(10, 'hand-injury'),
    blinded: lasting(11, 'blinded'),
    nervous: lasting(12, 'nervous'),
    'leg-wound': lasting(13, 'leg-wound'),
    robbed: row(14, 14, 'Robbed', 'Everything carried is lost.', { kind: 'robbed' }),
    'light-wound': row(15, 15, 'Light Wound', 'Sits out one game.', { kind: 'misses a game' }),
    'pit-fight': row(16, 16, 'Pit Fight!', 'Must duel the Pit Fighter.', { kind: 'pit fight' }),
    berserk: row(17, 17, 'Berserk', 'Becomes a Berserker.', { kind: 'skill', skill: 'berserker' }),
    disfigured: row(18, 18, 'Disfigured', 'Causes Fear from now on.', {
      kind: 'skill',
      skill: 'fear',
    }),
    hatred: row(19, 19, 'Hatred', 'Hates the warband just fought.', { kind: 'hatred' }),
    improvement: row(20, 20, 'Improvement', 'One attempt at once, picked from two results.', {
      kind: 'improvement',
    }),
  },
};

export const henchmanScars: Rules['henchmanScars'] = {
  id: 'henchman-scars',
  name: 'Henchman Scars',
  dice: 'd20',
  rows: {
    plague: infection,
    death: row(2, 5, 'Death', 'Dies, and the equipment is lost.', { kind: 'death' }),
    nothing: row(6, 20, 'Nothing', 'No lasting harm.', { kind: 'nothing' }),
  },
};

export const plague: Rules['plague'] = {
  heroBonus: 2,
  table: {
    id: 'plague',
    name: 'Plague Roll',
    dice: 'd20',
    rows: {
      death: {
        from: 1,
        to: 4,
        name: 'Death',
        text: 'Dies, and the equipment is lost.',
        effect: 'death',
      },
      nothing: { from: 5, to: 15, name: 'Nothing', text: 'Still infected.', effect: 'nothing' },
      recover: { from: 16, to: 20, name: 'Recover', text: 'Cured.', effect: 'recover' },
    },
  },
};
