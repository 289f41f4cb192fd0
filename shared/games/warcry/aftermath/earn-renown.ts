import { ask, askEach, type Flow } from '../../../engine/ask.ts';
import { optionsOf, pick } from '../../../engine/choices.ts';
import { D6 } from '../../../engine/dice.ts';
import { clamp, sumOf, type Term } from '../../../engine/figure.ts';
import { oddsText } from '../../../engine/odds.ts';
import { rollFor } from '../../../engine/rolls.ts';
import { battleplansOf } from '../battleplans.ts';
import { sourcesOf, termsOf } from '../profile.ts';
import { isHero, type Fighter } from '../roster.ts';
import type { Context } from '../shapes.ts';
import { campBonus, locationOf } from '../standing.ts';
import { veterans } from './fought.ts';

export function gainRenown({ rules, say }: Context, fighter: Fighter): void {
  const { id: subject, name } = fighter;
  if (fighter.renown >= rules.limits.renown) {
    say(`${name} can gain no more renown.`, { subject });
    return;
  }
  fighter.renown += 1;
  say(`${name} rises to renown ${fighter.renown}.`, { subject, event: 'advance' });
}

function modifiersFor(context: Context, fighter: Fighter): Term[] {
  const { rules, battle } = context;
  const { down } = battle.own.fighters[fighter.id] ?? {};
  const camp = isHero(fighter) ? campBonus(context).heroRenown : 0;
  return [
    { label: 'Not taken down', amount: down ? 0 : rules.rolls.stillStanding },
    { label: locationOf(context).name, amount: camp ?? 0 },
    ...termsOf(sourcesOf(rules, fighter), 'renownRolls'),
    ...battleplansOf(rules, battle.opponents).map((plan) => ({
      label: plan.name,
      amount: plan.opponentRenown,
    })),
  ];
}

export function* earnRenown(context: Context): Flow {
  const { rules, say } = context;
  const hopefuls = veterans(context)
    .filter(({ renown }) => renown < rules.limits.renown)
    .map((fighter) => ({ fighter, modifiers: modifiersFor(context, fighter) }));
  const [first] = hopefuls;
  if (!first) {
    say('Nobody makes a renown roll.');
    return;
  }
  const needs = rules.rolls.renown;
  const options = hopefuls.flatMap(({ fighter, modifiers }) => {
    const misses = clamp(needs - 1 - sumOf(modifiers), 0, 6);
    const odds = oddsText({ ways: 36 - misses ** 2, of: 36 });
    return optionsOf([fighter], ({ renown }) => ({ detail: `Renown ${renown}; a level ${odds}` }));
  });
  const marked = yield* ask(
    pick(
      'marked',
      'Who is marked for greatness?',
      [...options, { id: 'nobody', label: 'Nobody' }],
      {
        note: 'That fighter makes two renown rolls.',
        ruling: 'renown',
        preset: (hopefuls.find(({ fighter }) => isHero(fighter)) ?? first).fighter.id,
      },
    ),
  );
  const rolls = hopefuls.flatMap((hopeful) => {
    const once = { ...hopeful, key: `renown/${hopeful.fighter.id}`, label: 'Renown' };
    const twice = { ...once, key: `${once.key}/marked`, label: 'Marked for greatness' };
    return hopeful.fighter.id === marked ? [once, twice] : [once];
  });
  const rolled = yield* askEach(rolls, ({ key, label, fighter, modifiers }) =>
    rollFor(
      key,
      label,
      D6,
      { needs, pass: 'A level of renown', fail: 'No level' },
      { subject: fighter.id, modifiers },
    ),
  );
  const risen = rolled.filter(([, { passed }]) => passed);
  for (const [{ fighter }] of risen) gainRenown(context, fighter);
  if (risen.length === 0) say('Nobody earns renown.');
}
