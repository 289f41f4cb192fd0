import type { Field } from '../../../engine/ask.ts';
import { counts, optionsOf } from '../../../engine/choices.ts';
import { sum, total, type Total } from '../../../engine/figure.ts';
import { living } from '../../../engine/roster.ts';
import { counted } from '../../../engine/words.ts';
import { isPermanent, typeOf } from '../band.ts';
import { heads, isPerson, someOf, type Warrior } from '../roster.ts';
import type { Band, Context } from '../shapes.ts';

export type Counts = Readonly<Record<string, number>>;

export const needsBed = (fighter: Warrior): boolean => isPerson(fighter) && !fighter.captor;
export const sleepers = ({ roster }: Band) => living(roster).filter(needsBed);

/** A camp whose upkeep is unpaid shuts the beds that were bought. */
export function bedsOpen({ roster }: Band): number {
  const { beds, unpaid } = roster.camp;
  return unpaid.includes('camp') ? Math.min(beds, roster.foundedWith) : beds;
}

export function bedsShort(band: Band): number {
  return isPermanent(band) ? Math.max(0, heads(sleepers(band)) - bedsOpen(band)) : 0;
}

/** Warns a buyer that a permanent camp's room is not its beds. */
export function bedsNote(band: Band): string | null {
  if (!isPermanent(band)) return null;
  const free = bedsOpen(band) - heads(sleepers(band));
  if (free < 0) return `The camp is ${counted(-free, 'bed')} short.`;
  return `The camp has ${free ? counted(free, 'bed') : 'no bed'} to spare.`;
}

/** What it costs to go from one number of beds to another. */
export function priceOfBeds(band: Band, from: number, to: number): Total {
  const { bed, extraBed } = band.rules.camp;
  const dear = Math.max(0, to - Math.max(from, typeOf(band).max));
  const cheap = Math.max(0, to - from - dear);
  return total('Beds', [
    { label: `${counted(cheap, 'bed')} at ${bed} gc`, amount: cheap * bed },
    { label: `${counted(dear, 'bed')} at ${extraBed} gc`, amount: dear * extraBed },
  ]);
}

/** Gives `wanted` places to the models that are least missed: raw henchmen first. */
export function leastMissed(
  fighters: readonly Warrior[],
  wanted: number,
  first: (fighter: Warrior) => number = () => 0,
): Record<string, number> {
  if (wanted <= 0) return {};
  const worth = ({ role, cost, xp }: Warrior) => (role === 'henchman' ? 0 : 1000) + cost + xp * 10;
  const sorted = fighters.toSorted((a, b) => worth(a) - worth(b));
  const chosen: Record<string, number> = {};
  let left = wanted;
  for (const most of [first, ({ count }: Warrior) => count]) {
    for (const fighter of sorted) {
      const have = chosen[fighter.id] ?? 0;
      const more = Math.min(left, Math.min(most(fighter), fighter.count) - have);
      if (more > 0) [chosen[fighter.id], left] = [have + more, left - more];
    }
  }
  return chosen;
}

/** Who has no bed: those named, made up or cut down to the number of beds that are short. */
export function inTheCold(band: Band): Record<string, number> {
  const short = bedsShort(band);
  return short ? leastMissed(sleepers(band), short, ({ cold }) => cold) : {};
}

export function coldUnsettled(band: Band): string | null {
  const short = bedsShort(band);
  if (short === 0 || short === sum(sleepers(band).map(({ cold }) => cold))) return null;
  return `The camp is ${counted(short, 'bed')} short: name who sleeps in the cold.`;
}

export function coldField(band: Band): Field<Counts> {
  const among = sleepers(band).flatMap((fighter) =>
    optionsOf([fighter]).map((option) => ({ ...option, detail: fighter.type, max: fighter.count })),
  );
  const { desertsOn } = band.rules.camp;
  return counts('cold', `Who sleeps in the cold? Name ${bedsShort(band)}.`, among, {
    preset: inTheCold(band),
    note: `After the battle each leaves on a D6 of ${desertsOn}${desertsOn > 1 ? ' or less' : ''}.`,
    ruling: 'cold',
  });
}

export function coldObjection(band: Band, named: Counts): string | null {
  const short = bedsShort(band);
  return sum(Object.values(named)) === short ? null : `Name exactly ${short} to sleep in the cold.`;
}

export function leaveInTheCold({ roster, say }: Context, named: Counts): void {
  for (const fighter of living(roster)) {
    fighter.cold = Math.min(fighter.count, named[fighter.id] ?? 0);
    const who = someOf(fighter, fighter.cold);
    if (fighter.cold) say(`${who} will sleep in the cold.`, { subject: fighter.id });
  }
}
