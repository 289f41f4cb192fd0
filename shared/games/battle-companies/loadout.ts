import { lookUp } from '../../engine/records.ts';
import { listed } from '../../engine/words.ts';

type Named = Readonly<Record<string, { readonly name: string }>>;

/** "Warrior of Rohan with throwing spears and shield". */
export function withWargear(rules: { wargear: Named }, type: string, items: readonly string[]) {
  const names = items.map((id) => lookUp(rules.wargear, id, 'wargear').name.toLowerCase());
  return names.length ? `${type} with ${listed(names)}` : type;
}

export function loadoutName(
  rules: { wargear: Named; profiles: Named },
  { profile, wargear }: { profile: string; wargear: readonly string[] },
): string {
  return withWargear(rules, lookUp(rules.profiles, profile, 'profile').name, wargear);
}
