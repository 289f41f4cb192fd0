import type { SlipRoll } from '../../engine/game.ts';
import { living } from '../../engine/roster.ts';
import type { View } from './shapes.ts';

export function slip({ roster, rules }: View): SlipRoll[] {
  const units = living(roster);
  const names = (keep: (unit: (typeof units)[number]) => boolean) =>
    units.filter(keep).map((unit) => unit.name);
  const on = ({ id, name, dice }: { id: string; name: string; dice: string }) => ({
    label: name,
    dice: dice.toUpperCase(),
    table: id,
  });
  const when = 'if Incapacitated';
  return [
    {
      step: 'contagion',
      label: 'Morale Check',
      dice: 'D20',
      when: 'for each Plague contact that was not checked during the game',
    },
    {
      step: 'income',
      label: 'Treasure',
      dice: 'D20',
      when: 'for each Treasure taken, and one more for the winner',
    },
    {
      step: 'scars',
      ...on(rules.heroScars),
      when,
      fighters: names((unit) => unit.hero && !unit.missesNext),
    },
    { step: 'scars', ...on(rules.henchmanScars), when, fighters: names((unit) => !unit.hero) },
    {
      step: 'plague',
      ...on(rules.plague.table),
      when: `(a hero adds ${rules.plague.heroBonus}, but write only the die)`,
      fighters: names((unit) => unit.plague),
    },
    {
      step: 'improvement',
      ...on(rules.improvement.table),
      when: 'then a second D20 if the result needs one',
      fighters: names((unit) => unit.hero),
    },
  ].filter(({ fighters }: SlipRoll) => fighters?.length !== 0);
}
