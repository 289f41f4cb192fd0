import { total, type Total } from '../../engine/figure.ts';
import type { Frozen } from '../../engine/json.ts';
import { lookUp } from '../../engine/records.ts';
import { living } from '../../engine/roster.ts';
import { artefactOf } from './profile.ts';
import { isAlly, isHero, isMonster, type Cast, type Fighter } from './roster.ts';
import type { Location, Quest } from './rules/schema.ts';
import type { Book, Standing } from './shapes.ts';

export function locationOf({ roster, rules }: Standing): Frozen<Location> {
  return lookUp(rules.locations, roster.camp.location, 'location');
}

export const isCompromised = ({ roster }: Standing): boolean => roster.camp.state === 'compromised';

/** The location bonus, while it still has an effect. */
export function campBonus(standing: Standing): Frozen<Location['bonus']> {
  return isCompromised(standing) ? {} : locationOf(standing).bonus;
}

export function pointsLimit(standing: Standing): number {
  return (isCompromised(standing) ? standing.rules.compromised : locationOf(standing)).pointsLimit;
}

export function questOf({ roster, rules }: Standing): Frozen<Quest> | null {
  return roster.quest && lookUp(rules.quests, roster.quest.name, 'quest');
}

/** Whether the quest has all the progress that it needs. */
export function hasProgressed(standing: Standing): boolean {
  const goal = questOf(standing)?.goal;
  return goal?.kind === 'progress' && (standing.roster.quest?.progress ?? 0) >= goal.needs;
}

export function unlockedBattleplan(standing: Standing): string | null {
  const goal = questOf(standing)?.goal;
  return (goal?.kind === 'progress' && hasProgressed(standing) && goal.battleplan) || null;
}

/** What the next recalculation would make it. The roster stores the last one. */
export function reputationOf(standing: Standing): Total {
  const heroes = { label: 'Heroes', amount: 0 };
  const traits = { label: 'Heroic traits', amount: 0 };
  const powers = { label: 'Artefacts of power', amount: 0 };
  const monster = { label: 'A monster', amount: 0 };
  for (const fighter of living(standing.roster)) {
    if (isHero(fighter)) heroes.amount++;
    traits.amount += fighter.traits.length;
    if (artefactOf(standing.rules, fighter)?.kind === 'power') powers.amount++;
    if (isMonster(fighter)) monster.amount = 1;
  }
  const { name, reputation } = locationOf(standing);
  const camp = { label: name, amount: reputation };
  return total('Reputation', [heroes, traits, powers, monster, camp]);
}

/** What the highest threshold that `amount` reaches gives. */
export function stepFor(steps: Book['recruitment'], amount: number): number {
  let reached;
  for (const step of steps) {
    if (step.from <= amount && step.from > (reached?.from ?? -1)) reached = step;
  }
  return reached?.gives ?? 0;
}

export function canGainTrait({ limits }: Book, fighter: Frozen<Fighter>): boolean {
  const most = Math.min(fighter.renown, fighter.leader ? limits.leaderTraits : limits.heroTraits);
  return fighter.status === 'active' && isHero(fighter) && fighter.traits.length < most;
}

/** A sentence for each count that is above its limit. */
export function over(
  where: string,
  counts: [count: number, most: number, what: string][],
): string[] {
  return counts
    .filter((row) => row[0] > row[1])
    .map(([count, most, what]) => `${count} ${what} ${where}, and the limit is ${most}.`);
}

export function overRosterLimits({ limits }: Book, fighters: readonly Cast[]): string[] {
  return over('on the roster', [
    [fighters.length, limits.fighters, 'fighters'],
    [
      fighters.filter((one) => isHero(one) || isAlly(one)).length,
      limits.heroes,
      'heroes and allies',
    ],
    [fighters.filter(isMonster).length, limits.monsters, 'monsters'],
  ]);
}
