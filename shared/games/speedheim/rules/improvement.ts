import type { Improvable, Rules } from './schema.ts';

const checked = (from: number, to: number, name: string, ...stats: Improvable[]) => ({
  from,
  to,
  name,
  stats,
  check: true,
  text: '1 better, if a second D20 is no higher than the stat.',
});
const certain = (roll: number, name: string, stat: Improvable) => ({
  from: roll,
  to: roll,
  name,
  stats: [stat],
  check: false,
  text: `${name} +1.`,
});

export const improvement: Rules['improvement'] = {
  price: 25,
  mostLearnt: 3,
  firstDefence: 20,
  caps: {
    melee: 5,
    ranged: 5,
    defence: 5,
    agility: 5,
    morale: 5,
    attacks: 3,
    wounds: 3,
    injury: 5,
    pierce: 5,
  },
  table: {
    id: 'improvement',
    name: 'Improvement Attempt',
    dice: 'd20',
    rows: {
      morale: checked(1, 3, 'Morale', 'morale'),
      agility: checked(4, 6, 'Agility', 'agility'),
      fighting: checked(7, 11, 'Melee or Ranged', 'melee', 'ranged'),
      defence: checked(12, 13, 'Defence', 'defence'),
      skill: {
        from: 14,
        to: 16,
        name: 'Skill or Spell',
        text: 'Learns one.',
        stats: [],
        check: false,
      },
      injury: certain(17, 'Injury', 'injury'),
      pierce: certain(18, 'Pierce', 'pierce'),
      attacks: certain(19, 'Attacks', 'attacks'),
      wounds: certain(20, 'Wounds', 'wounds'),
    },
  },
};
