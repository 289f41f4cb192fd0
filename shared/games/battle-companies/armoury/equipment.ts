import { sum } from '../../../engine/figure.ts';
import type { Frozen } from '../../../engine/json.ts';
import { lookUp } from '../../../engine/records.ts';
import { counted } from '../../../engine/words.ts';
import { companyOf } from '../company.ts';
import { hireOf } from '../profile.ts';
import { isHero, type Fighter, type Model } from '../roster.ts';
import type { Equipment } from '../rules/schema.ts';
import type { Book, Context, State } from '../shapes.ts';
import { whyTooDear } from './purse.ts';
import { whyNotStored } from './wargear.ts';

/** How many items of a size are carried, and how many may be. */
export function load(rules: Book, carried: readonly string[], size: Equipment['size']) {
  const items = carried.map((id) => lookUp(rules.equipment, id, 'equipment'));
  const extra = size === 'Small' ? sum(items.map(({ holds = 0 }) => holds)) : 0;
  const most = rules.limits[size] + extra;
  return {
    spare: most - items.filter((item) => item.size === size).length,
    limit: counted(most, `${size} item`),
  };
}

export function whyWrongSide(state: State, { side }: { side?: string }): string | undefined {
  return side && side !== companyOf(state)?.side ? `It is only for ${side} companies.` : undefined;
}

function whyNotCarried(rules: Book, model: Model, id: string, item: Frozen<Equipment>) {
  if (hireOf(rules, model)?.stores) {
    return item.size === 'Small' ? whyNotStored(rules, model) : 'Only Small items are stored.';
  }
  if (item.heroOnly && !isHero(model)) return 'It is only for heroes.';
  if (!item.use && model.equipment.includes(id)) return `${model.name} has one.`;
  const { spare, limit } = load(rules, model.equipment, item.size);
  return spare > 0 ? undefined : `${model.name} can carry ${limit}.`;
}

export function equipmentFor(state: State, model: Model) {
  const { rules } = state;
  if (model.hire && !hireOf(rules, model)?.stores) return [];
  return Object.entries(rules.equipment).map(([id, item]) => ({
    id,
    item,
    blocked:
      whyWrongSide(state, item) ??
      whyNotCarried(rules, model, id, item) ??
      whyTooDear(state, item.influence),
  }));
}

export function buyEquipment({ roster, rules, say }: Context, fighter: Fighter, id: string): void {
  const { name, influence } = lookUp(rules.equipment, id, 'equipment');
  fighter.equipment.push(id);
  roster.influence -= influence;
  say(`${fighter.name} gains ${name}, for ${influence} Influence.`, { subject: fighter.id });
}
