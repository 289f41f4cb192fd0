import { stat, type Term, type Total } from '../../engine/figure.ts';
import type { Frozen } from '../../engine/json.ts';
import { lookUp } from '../../engine/records.ts';
import { capitalised } from '../../engine/words.ts';
import { inSentence } from './loadout.ts';
import { isHero, timesIn, type Model } from './roster.ts';
import type { Hire, Stat, Wargear } from './rules/schema.ts';
import type { Book, State } from './shapes.ts';

export const wargearOf = (model: Model): string[] => [
  ...model.profile.wargear,
  ...model.starting,
  ...model.bought,
];

export function hireOf(rules: Book, model: Model): Frozen<Hire> | undefined {
  return model.hire ? lookUp(rules.hires, model.hire, 'wanderer or creature') : undefined;
}

/** The id of the model's wargear of one of these kinds. */
export function carries(rules: Book, model: Model, ...kinds: Wargear['kind'][]) {
  const fits = (id: string) => kinds.includes(lookUp(rules.wargear, id, 'wargear').kind);
  return model.profile.wargear.find(fits) ?? model.starting.find(fits) ?? model.bought.find(fits);
}

/** Built in, common to the company's heroes, and gained: one entry for each rank. */
export function abilitiesOf({ roster, rules }: State, model: Model): string[] {
  const common = isHero(model) && !model.hire && rules.companies[roster.company ?? ''];
  const given = new Set([...model.profile.abilities, ...(common ? common.heroAbilities : [])]);
  return [...given, ...model.abilities];
}

/** "Instill Fear (4+)". */
export function abilityName(rules: Book, id: string, held: readonly string[]): string {
  const { name, ranks = [] } = lookUp(rules.abilities, id, 'special rule');
  const rank = ranks[timesIn(held, id) - 1] ?? ranks.at(-1);
  return rank ? `${name} (${rank})` : name;
}

/** The profile and its rises, before wargear and wounds. Shoot improves downward. */
export function natural(model: Model, key: Stat): number {
  return model.profile.stats[key] + (key === 'shoot' ? -1 : 1) * model.gains[key];
}

export function woundsOf(rules: Book, model: Model) {
  return model.wounds.map((id) => lookUp(rules.wounds, id, 'lasting wound'));
}

/** The wound that stops the model using wargear of this kind. */
export function woundBarring(rules: Book, model: Model, kind: Wargear['kind']) {
  const needsBothHands = kind === 'shield' || kind === 'bow' || kind === 'two-handed';
  return needsBothHands ? woundsOf(rules, model).find((wound) => wound.oneHanded) : undefined;
}

/** What keeps a shield from adding to Defence. */
function shieldHindrance(state: State, model: Model, shield: string): string | undefined {
  const { rules } = state;
  const wound = woundBarring(rules, model, 'shield');
  if (wound) return wound.name;
  const rider =
    carries(rules, model, 'mount') &&
    abilitiesOf(state, model).some((id) => rules.abilities[id]?.shieldWithBow);
  const weapon = carries(rules, model, 'two-handed') ?? (!rider && carries(rules, model, 'bow'));
  if (!weapon || [shield, weapon].every((id) => model.profile.wargear.includes(id))) return;
  return `Shield slung for ${inSentence(lookUp(rules.wargear, weapon, 'wargear').name)}`;
}

/** A profile's Defence already counts its built-in wargear. */
function defenceTerms(state: State, model: Model): Term[] {
  const { rules } = state;
  if (hireOf(rules, model)?.stores) return [];
  const termFor = (id: string) => {
    const { name, defence = 0 } = lookUp(rules.wargear, id, 'wargear');
    return { label: name, amount: defence };
  };
  const terms = [...model.starting, ...model.bought].map(termFor);
  const shield = carries(rules, model, 'shield');
  const hindrance = shield && shieldHindrance(state, model, shield);
  return hindrance ? [...terms, { label: hindrance, amount: -termFor(shield).amount }] : terms;
}

function changesTo(state: State, model: Model, key: Stat): Term[] {
  if (key === 'defence') return defenceTerms(state, model);
  if (key === 'move') {
    return woundsOf(state.rules, model).map(({ name, slows = 0 }) => ({
      label: name,
      amount: -slows,
    }));
  }
  const owner = state.roster.fighters[model.owner ?? ''];
  return key === 'courage' && owner && hireOf(state.rules, model)?.ownersCourage
    ? [{ label: `As ${owner.name}`, amount: natural(owner, key) }]
    : [];
}

const SHORT: Partial<Record<Stat, string>> = {
  move: 'Mv',
  fight: 'F',
  shoot: 'Sh',
  strength: 'S',
  defence: 'D',
  attacks: 'A',
  wounds: 'W',
  courage: 'C',
};
const UNITS: Partial<Record<Stat, string>> = { move: '"', shoot: '+' };

export const HEROIC = ['might', 'will', 'fate'] as const;

/** A characteristic as it is played. */
export function effective(state: State, model: Model, key: Stat): Total {
  const [label, base] = [SHORT[key], model.profile.stats[key]];
  const place = ['fighters', model.id];
  if (!label) {
    const path = [...place, ...(base ? ['profile', 'stats'] : ['gains']), key];
    return stat(capitalised(key), natural(model, key), [], { path });
  }
  const rises = { label: 'Advances', amount: natural(model, key) - base };
  return stat(label, base, [rises, ...changesTo(state, model, key)], {
    unit: UNITS[key],
    min: 0,
    lowerIsBetter: key === 'shoot',
    path: [...place, 'profile', 'stats', key],
  });
}
