import { ask, type Flow } from '../../engine/ask.ts';
import { choose, optionsOf, pick } from '../../engine/choices.ts';
import { lookUp } from '../../engine/records.ts';
import { has, heroesOf, itemOf, leaderOf, mostSlots, type Unit } from './roster.ts';
import { ownStat } from './profile.ts';
import type { Context } from './shapes.ts';

/** The hero slot stays. The equipment does not, but for one item that a Hoarder saves. */
export function* die(context: Context, unit: Unit, cause: string): Flow {
  const { roster, rules } = context;
  const carried = [...new Set(unit.gear)];
  Object.assign(unit, {
    status: 'dead',
    fate: `Died of ${cause} in round ${context.round}`,
    gear: [],
  });
  context.say(`${unit.name} dies of ${cause}.`, { subject: unit.id, event: 'death' });

  const hoarder = heroesOf(roster).find(
    (hero) => has(rules, hero, 'hoards') && !hero.used.includes('hoards'),
  );
  if (!hoarder || carried.length === 0) return;
  const options = carried.map((id) => ({ id, label: itemOf(rules, id).name }));
  const saved = yield* ask(
    pick(
      `hoard/${unit.id}`,
      `${hoarder.name} can save one item`,
      [...options, { id: 'none', label: 'Nothing' }],
      {
        subject: unit.id,
        preset: carried.toSorted((a, b) => itemOf(rules, b).cost - itemOf(rules, a).cost)[0],
      },
    ),
  );
  if (saved === 'none') return;
  hoarder.used.push('hoards');
  roster.store.push(saved);
  context.say(`${hoarder.name} saves ${itemOf(rules, saved).name} for the store.`);
}

export function retire(context: Context, unit: Unit): void {
  context.roster.store.push(...unit.gear);
  Object.assign(unit, { status: 'gone', fate: `Retired in round ${context.round}`, gear: [] });
  context.say(`${unit.name} retires.`, { subject: unit.id, event: 'departure' });
}

/** Finds a Leader if there is none. Every step that can lose or bring a hero ends with it. */
export function* succession(context: Context): Flow {
  const { roster, rules } = context;
  if (leaderOf(roster)) return;
  const morale = (hero: Unit) => ownStat(rules, hero, 'morale') ?? 0;
  const heroes = heroesOf(roster).sort((a, b) => morale(a) - morale(b));
  const lost = Object.values(roster.fighters).filter((unit) => unit.leader);
  for (const unit of lost) unit.leader = false;
  if (heroes.length === 0) {
    if (lost.length)
      context.say('No hero is left. Hire one before the next game, or the warband retires.');
    return;
  }
  const options = optionsOf(heroes, (hero) => ({ detail: `${hero.type}, Morale ${morale(hero)}` }));
  const id = yield* choose('leader', 'Who leads now?', options, { preset: heroes[0]?.id });
  const heir = lookUp(roster.fighters, id, 'hero');
  heir.leader = true;
  context.say(`${heir.name} is now the Leader.`, {
    subject: id,
    event: 'advance',
  });
}

/** Makes a hero slot for someone who was not hired into one. False if the player would rather not. */
export function* makeRoom(context: Context, newcomer: Unit, refusal: string): Flow<boolean> {
  const { roster, rules } = context;
  const heroes = heroesOf(roster);
  if (heroes.length >= Math.max(roster.slots, mostSlots(rules))) {
    const options = optionsOf(heroes, (hero) => ({
      label: `${hero.name} retires`,
      detail: hero.type,
    }));
    const leaving = yield* ask(
      pick(
        `room/${newcomer.id}`,
        `All ${heroes.length} hero slots are full`,
        [{ id: 'none', label: refusal }, ...options],
        {
          subject: newcomer.id,
          preset: 'none',
        },
      ),
    );
    if (leaving === 'none') return false;
    retire(context, lookUp(roster.fighters, leaving, 'hero'));
  } else if (heroes.length >= roster.slots) {
    roster.slots += 1;
    context.say(`The warband now has ${roster.slots} hero slots.`);
  }
  return true;
}
