import { askAll, type Flow } from '../../../engine/ask.ts';
import { optionsOf, pickMany } from '../../../engine/choices.ts';
import { chance } from '../../../engine/random.ts';
import { living } from '../../../engine/roster.ts';
import { prospectsOf, prospectsOn, searchRisk } from '../odds.ts';
import { artefactOf, sourceWith } from '../profile.ts';
import { isHero, isMonster, isThrall, type Fighter } from '../roster.ts';
import type { Context } from '../shapes.ts';
import { hasProgressed, isCompromised, locationOf, questOf } from '../standing.ts';
import { casualties } from './fought.ts';

export type Errands = Record<'explorers' | 'task' | 'searchers', Fighter[]>;

/** What the warband stands to lose. The lowest are suggested for errands. */
function stake({ rules }: Context, fighter: Fighter): number {
  if (sourceWith(rules, fighter, 'noInjuryRolls')) return 0;
  const prized = isHero(fighter) || artefactOf(rules, fighter)?.kind === 'power';
  return fighter.points + 100 * fighter.renown + (prized ? 1000 : 0);
}

export function explorersCost(context: Context, count: number): number {
  return Math.max(0, count - 1) * (questOf(context)?.gives.explorerCost ?? 0);
}

/** One screen for everyone who is sent forth, whatever the errand. */
export function* chooseErrands(context: Context): Flow<Errands> {
  const { roster, rules } = context;
  const fighters = living(roster);
  const down = casualties(context);
  const barred = (fighter: Fighter) => {
    if (down.includes(fighter)) return 'Taken down in the battle.';
    return isMonster(fighter) || isThrall(fighter)
      ? 'Monsters and thralls stay in camp.'
      : undefined;
  };
  const errands: Errands = { explorers: [], task: [], searchers: [] };
  const idle = fighters
    .filter((fighter) => !barred(fighter))
    .sort((a, b) => stake(context, a) - stake(context, b));
  if (idle.length === 0) return errands;
  const guide = idle.findIndex((fighter) => sourceWith(rules, fighter, 'rerollsExploration'));
  if (guide > 0) idle.unshift(...idle.splice(guide, 1));
  const suggest = (count: number) => idle.splice(0, count).map(({ id }) => id);
  const everyone = optionsOf(fighters, (fighter) => ({
    detail: sourceWith(rules, fighter, 'rerollsExploration')?.name,
    blocked: barred(fighter),
  }));
  // The first list says who cannot go. The others leave them out, so that all fit on one screen.
  const options = optionsOf(fighters.filter((fighter) => !barred(fighter)));

  const quest = questOf(context);
  const { extraExplorers = 0, explorerCost = 0, searchers = 0 } = quest?.gives ?? {};
  const task = isCompromised(context) ? undefined : locationOf(context).task;
  const explorer = suggest(1);
  const fields = {
    explorers: pickMany('explorers', 'Explore the Gnarlwood', everyone, {
      max: 1 + extraExplorers,
      note: `${prospectsOn(rules, rules.exploration)}${extraExplorers ? ` Each explorer after the first costs ${explorerCost} glory.` : ''}`,
      preset: explorer,
      auto(random) {
        const eager = extraExplorers && roster.glory >= 10 + explorerCost && chance(random, 70);
        return [...explorer, ...idle.slice(0, eager ? 1 : 0).map(({ id }) => id)];
      },
    }),
    task:
      task &&
      pickMany('task', task.name, options, {
        max: 1,
        note: prospectsOf(rules, task.effect),
        ruling: 'tasks',
        preset: suggest(1),
      }),
    searchers:
      quest && searchers > 0 && !hasProgressed(context)
        ? pickMany('searchers', `Search for ${quest.name}`, options, {
            max: searchers,
            note: `D6 progress each. ${searchRisk(rules, rules.rolls)}`,
            ruling: 'progress',
            preset: suggest(searchers),
          })
        : undefined,
  };
  const asked = Object.values(fields).filter((field) => field !== undefined);
  const answers = yield* askAll(asked, (sent) => {
    const all = sent.flat();
    if (new Set(all).size < all.length) return 'A fighter can be sent forth only once.';
    const cost = explorersCost(context, sent[0]?.length ?? 0);
    return cost > Math.max(0, roster.glory)
      ? `Those explorers cost ${cost} glory, with only ${roster.glory} to spend.`
      : null;
  });
  for (const [index, { key }] of asked.entries()) {
    errands[key as keyof Errands] = fighters.filter(({ id }) => answers[index]?.includes(id));
  }
  return errands;
}
