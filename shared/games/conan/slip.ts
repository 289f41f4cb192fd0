import type { SlipRoll } from '../../engine/game.ts';
import { coloursText } from './dice.ts';
import { heroesOf } from './roster.ts';
import type { View } from './shapes.ts';

export function slip({ roster, rules }: View): SlipRoll[] {
  const fighters = heroesOf(roster)
    .filter((hero) => !hero.sittingOut)
    .map((hero) => hero.name);
  return [
    {
      step: 'wounds',
      label: 'Wounds',
      dice: 'one die for each gem in the Wound Zone',
      when: `(by gems left: ${coloursText(rules.wounds.bands)}). The total of hits will do.`,
      fighters,
    },
  ];
}
