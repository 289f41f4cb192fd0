import { askAll } from '../../../engine/ask.ts';
import { form, text } from '../../../engine/choices.ts';
import { copy } from '../../../engine/json.ts';
import { living } from '../../../engine/roster.ts';
import { makeRoom, succession } from '../leaving.ts';
import { inventName } from '../names.ts';
import { has, typeOf } from '../roster.ts';
import { profileSchema } from '../rules/schema.ts';
import type { Step } from '../shapes.ts';

export const promotions: Step = {
  id: 'promotions',
  title: 'Promotions',
  *play(context) {
    const { roster, rules, say } = context;
    const { fighters } = context.battle.own;
    const promoted = living(roster).filter(
      (unit) => fighters[unit.id]?.promoted && !unit.hero && !has(rules, unit, 'never promotes'),
    );
    if (promoted.length === 0) say('No henchman was promoted.');
    for (const unit of promoted) {
      const subject = unit.id;
      if (!(yield* makeRoom(context, unit, 'Forgo the promotion'))) {
        say(`${unit.name} stays a henchman.`, { subject });
        continue;
      }
      const [name, profile] = yield* askAll([
        text(`name/${subject}`, 'Name as a hero', { subject, preset: unit.name, auto: inventName }),
        form(`profile/${subject}`, 'Stats as a hero', profileSchema, {
          subject,
          ruling: 'promotion',
          preset: copy(typeOf(rules, unit)?.promoted ?? unit.profile),
        }),
      ]);
      say(`${unit.name} is promoted to hero${name === unit.name ? '' : `, as ${name}`}.`, {
        subject,
        event: 'advance',
      });
      Object.assign(unit, { hero: true, name, profile });
    }
    yield* succession(context);
  },
};
