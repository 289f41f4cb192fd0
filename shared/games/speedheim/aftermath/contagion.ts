import { askEach } from '../../../engine/ask.ts';
import { D20, throwOf, TWENTY_SIDED } from '../../../engine/dice.ts';
import { clamp } from '../../../engine/figure.ts';
import { rollFor } from '../../../engine/rolls.ts';
import { living } from '../../../engine/roster.ts';
import { ownStat, scarsOf } from '../profile.ts';
import { has, type Unit } from '../roster.ts';
import type { Context, Step } from '../shapes.ts';

export const DISADVANTAGE = throwOf(2, TWENTY_SIDED, 'lowest');

export function infect({ rules, memo, say }: Context, unit: Unit): void {
  if (has(rules, unit, 'immune to the Plague')) {
    say(`${unit.name} is immune to the Plague.`, { subject: unit.id });
    return;
  }
  unit.plague = true;
  memo.infected.push(unit.id);
  say(`${unit.name} catches the Plague.`, { subject: unit.id, event: 'injury' });
}

/** The Plague is caught during the game, so this comes before promotions and Scars. */
export const contagion: Step = {
  id: 'contagion',
  title: 'Contagion',
  *play(context) {
    const { roster, rules, say } = context;
    const { fighters } = context.battle.own;
    const contact = (unit: Unit) => fighters[unit.id]?.contact ?? 'none';
    const exposed = living(roster).filter(
      (unit) =>
        contact(unit) !== 'none' && !unit.plague && !has(rules, unit, 'immune to the Plague'),
    );
    if (exposed.length === 0) say('Nobody was exposed to the Plague.');

    const checks = yield* askEach(
      exposed.filter((unit) => contact(unit) === 'check'),
      (unit) => {
        const mad = scarsOf(rules, unit).some((scar) => scar.moraleDisadvantage);
        // A natural 1 always fails and a natural 20 always passes.
        const needs = clamp(ownStat(rules, unit, 'morale') ?? 20, 2, 20);
        return rollFor(
          `contagion/${unit.id}`,
          mad ? 'Morale Check with Disadvantage' : 'Morale Check',
          mad ? DISADVANTAGE : D20,
          { needs, pass: 'Resisted', fail: 'Infected' },
          { subject: unit.id, ruling: 'contagion' },
        );
      },
    );
    const failed = checks.filter(([, { passed }]) => !passed).map(([unit]) => unit);
    for (const unit of exposed) {
      if (contact(unit) === 'failed' || failed.includes(unit)) infect(context, unit);
      else say(`${unit.name} resists the Plague.`, { subject: unit.id });
    }
  },
};
