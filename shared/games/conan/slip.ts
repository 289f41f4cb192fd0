import type { SlipRoll } from '../../engine/game.ts';
import { heroesOf } from './roster.ts';
import type { View } from './shapes.ts';

export function slip({ roster, rules }: View): SlipRoll[] {
  const colours = rules.wounds.bands
    .toSorted((a, b) => b.from - a.from)
    .map(({ from, die }) => (from ? `${die} with ${from}+ gems left` : `otherwise ${die}`));
  const fighters = heroesOf(roster)
    .filter((hero) => !hero.sittingOut)
    .map((hero) => hero.name);
  return [
    {
      step: 'wounds',
      label: 'Wounds',
      dice: 'One die for each gem in the Wound Zone',
      when: colours.join(', '),
      fighters,
    },
  ];
}
