import { sum, total, type Total } from '../../engine/figure.ts';
import type { Frozen } from '../../engine/json.ts';
import { memoised } from '../../engine/memoised.ts';
import { lookUp } from '../../engine/records.ts';
import { living } from '../../engine/roster.ts';
import { counted } from '../../engine/words.ts';
import { abilitiesOf } from './profile.ts';
import { has, heads, isHero, isMember, type Warrior } from './roster.ts';
import type { Ability } from './rules/schema.ts';
import type { Band } from './shapes.ts';
import { campsInPlay, isNew } from './stage.ts';

/** Until its type is chosen, a new warband's may be one that the club has removed. */
export function typeOf(band: Band) {
  const { warbands } = band.rules;
  const unchosen = isNew(band) && !(band.roster.type in warbands);
  const [first = ''] = unchosen ? Object.keys(warbands) : [band.roster.type];
  return lookUp(warbands, first, 'warband type');
}

export const isPermanent = (band: Band): boolean => campsInPlay(band) && band.roster.camp.permanent;

/** A warband, of which only its type matters. */
export interface Typed {
  readonly roster: { readonly type: string };
}

/** Whether an entry with `only` or `barred` lists is open to this type of warband. */
export function openTo(
  { roster }: Typed,
  { only, barred }: { readonly only?: readonly string[]; readonly barred?: readonly string[] },
): boolean {
  return (!only?.length || only.includes(roster.type)) && !barred?.includes(roster.type);
}

export const members = ({ roster }: Band) => living(roster).filter(isMember);

export function leaderOf<F extends Warrior>(roster: {
  readonly leader: string;
  readonly fighters: Readonly<Record<string, F>>;
}): F | undefined {
  const leader = roster.fighters[roster.leader];
  return leader?.status === 'active' ? leader : undefined;
}

/** The most heroes and henchmen that may take the field. A second cookbook adds nothing. */
export function mostModels(band: Band): number {
  const extras: Frozen<Ability>[] = [];
  for (const fighter of living(band.roster)) {
    for (const ability of abilitiesOf(band.rules, fighter)) {
      if (ability.size && !extras.includes(ability)) extras.push(ability);
    }
  }
  return typeOf(band).max + sum(extras.map(({ size = 0 }) => size));
}

/** How many more heroes and henchmen the roster can take. */
export function room(band: Band): number {
  return isPermanent(band)
    ? band.rules.camp.mostBeds - heads(living(band.roster))
    : mostModels(band) - heads(members(band));
}

const spareHeroes = (band: Band) => (isPermanent(band) ? band.rules.camp.extraHeroes : 0);

export function heroRoom(band: Band): number {
  return band.rules.limits.heroes + spareHeroes(band) - living(band.roster).filter(isHero).length;
}

type Counted = Pick<Warrior, 'unit' | 'role' | 'count'>;

const limitedUnits = memoised(({ units }: ReturnType<typeof typeOf>) =>
  Object.entries(units).flatMap(([id, { name, max, role }]) =>
    max === undefined ? [] : { id, name, max, role },
  ),
);

/** The limits that these warriors break. A permanent camp's roster may have `spare` more heroes. */
function limitsBroken(band: Band, warriors: readonly Counted[], spare: number): string[] {
  const type = typeOf(band);
  const broken: string[] = [];
  let left = spare;
  for (const { id, name, max, role } of limitedUnits(type)) {
    let over = -max;
    for (const { unit, count } of warriors) if (unit === id) over += count;
    if (over <= 0) continue;
    if (role === 'hero' && name !== type.leader && over <= left) left -= over;
    else broken.push(`${name}: ${max + over} is too many; the limit is ${max}.`);
  }
  const most = band.rules.limits.heroes + spare;
  const heroes = heads(warriors.filter(({ role }) => role === 'hero'));
  if (heroes > most) broken.push(`${heroes} heroes are too many; the limit is ${most}.`);
  return broken;
}

/** What the roster breaks, or would with `more` recruited. */
export function rosterFaults(band: Band, more: readonly Counted[] = []): string[] {
  const over = sum(more.map(({ count }) => count)) - room(band);
  return [
    ...limitsBroken(band, [...members(band), ...more], spareHeroes(band)),
    ...(over > 0 ? [`${counted(over, 'model')} over the warband’s limit.`] : []),
  ];
}

/** Why these cannot join. A limit that the roster breaks already does not stand in their way. */
export function whyNoRoom(band: Band, more: readonly Counted[]): string | undefined {
  const faults = rosterFaults(band, more);
  const standing = faults.length ? rosterFaults(band) : [];
  return faults.find((fault) => !standing.includes(fault));
}

/** What a force breaks. Staff who fight take a place in it. */
export function forceFaults(
  band: Band,
  force: readonly Counted[],
  most = mostModels(band),
): string[] {
  const size = heads(force.filter(({ role }) => role !== 'hired sword'));
  return [
    ...limitsBroken(band, force.filter(isMember), 0),
    ...(size > most ? [`${size} models are fielded; the limit is ${most}.`] : []),
  ];
}

export function ratingOf({ rules }: Band, warriors: readonly Warrior[]): Total {
  const own = warriors.filter(({ role }) => role !== 'hired sword');
  const large = heads(own.filter((warrior) => has(warrior, 'large')));
  const ordinary = heads(own) - large;
  return total('Rating', [
    { label: counted(ordinary, 'warrior'), amount: ordinary * rules.rating.warrior },
    { label: counted(large, 'large creature'), amount: large * rules.rating.large },
    { label: 'Experience', amount: sum(own.map(({ xp, count }) => xp * count)) },
    ...warriors
      .filter(({ role }) => role === 'hired sword')
      .map(({ name, unit, xp }) => ({
        label: name,
        amount: (rules.hiredSwords[unit]?.rating ?? rules.rating.warrior) + xp,
      })),
  ]);
}

export const rating = (band: Band): Total => ratingOf(band, living(band.roster));
