import { askEach, type Flow } from '../../../engine/ask.ts';
import { choose } from '../../../engine/choices.ts';
import type { Frozen } from '../../../engine/json.ts';
import { lookUp } from '../../../engine/records.ts';
import { rollOn } from '../../../engine/rolls.ts';
import { living } from '../../../engine/roster.ts';
import { capitalised } from '../../../engine/words.ts';
import { attempt } from '../attempts.ts';
import { die, succession } from '../leaving.ts';
import { heroesFirst, type Unit } from '../roster.ts';
import type { Rules } from '../rules/schema.ts';
import type { Context, Step } from '../shapes.ts';
import { infect } from './contagion.ts';

type Row = Frozen<Rules['heroScars']['rows'][string]>;

function* hatedBy({ battle }: Context, unit: Unit): Flow<string> {
  const options = [...new Set(battle.opponents.map(({ name }) => name))].map((id) => ({
    id,
    label: id,
  }));
  return yield* choose(`hatred/${unit.id}`, 'Hates which warband?', options, {
    subject: unit.id,
    ruling: 'hatred',
    preset: options[0]?.id,
  });
}

function* suffer(context: Context, unit: Unit, { name, text, effect }: Row): Flow {
  const { rules, say } = context;
  const subject = unit.id;
  const report = (what: string) => {
    say(`${unit.name} ${what}`, { subject, event: 'injury' });
  };
  switch (effect.kind) {
    case 'nothing':
      say(`${unit.name} recovers.`, { subject });
      break;
    case 'death':
      yield* die(context, unit, 'wounds');
      break;
    case 'plague':
      if (unit.plague) yield* die(context, unit, 'the Plague');
      else infect(context, unit);
      break;
    case 'deathtouched':
      if (unit.deathtouched) yield* die(context, unit, 'a second touch of death');
      else report('is Deathtouched.');
      unit.deathtouched = true;
      break;
    case 'lasting scar': {
      const stat = lookUp(rules.scars, effect.scar, 'scar').change?.stat;
      if (stat && unit.profile[stat] === null) {
        report(`suffers ${name}, but has no ${capitalised(stat)} to lose.`);
        break;
      }
      unit.scars.push(effect.scar);
      report(`suffers ${name}. ${text}`);
      break;
    }
    case 'skill':
      if (!unit.skills.includes(effect.skill)) unit.skills.push(effect.skill);
      report(`gains ${lookUp(rules.skills, effect.skill, 'skill').name}.`);
      break;
    case 'robbed':
      unit.gear = [];
      report('is robbed of everything.');
      break;
    case 'misses a game':
      unit.missesNext = true;
      report(`has a ${name}, and misses the next game.`);
      break;
    case 'pit fight':
      context.memo.duels.push(unit.id);
      report('is dragged to the pit.');
      break;
    case 'hatred': {
      const hated = yield* hatedBy(context, unit);
      if (!unit.hates.includes(hated)) unit.hates.push(hated);
      report(`now hates ${hated}.`);
      break;
    }
    case 'improvement':
      yield* attempt(context, [unit], 'hardened', true);
      break;
    case 'resolve by hand':
      unit.notes = [unit.notes, `${name}: ${text}`].filter(Boolean).join('\n').slice(-5000);
      report(`suffers ${name}. Resolve it by hand: ${text}`);
  }
}

export const scars: Step = {
  id: 'scars',
  title: 'Scars',
  *play(context) {
    const { roster, rules, say } = context;
    const { fighters } = context.battle.own;
    const down = living(roster)
      .filter((unit) => fighters[unit.id]?.down)
      .sort(heroesFirst);
    if (down.length === 0) say('Nobody was Incapacitated.');
    const rolled = yield* askEach(down, (unit) =>
      rollOn(`scars/${unit.id}`, 'Scars', unit.hero ? rules.heroScars : rules.henchmanScars, {
        subject: unit.id,
        note:
          [unit.plague && 'Has the Plague', unit.deathtouched && 'Deathtouched']
            .filter(Boolean)
            .join('; ') || undefined,
      }),
    );
    for (const [unit, { row }] of rolled) yield* suffer(context, unit, row);
    yield* succession(context);
  },
};
