import { tallied } from '../../engine/bags.ts';
import { sum, total, type Total } from '../../engine/figure.ts';
import { lookUp } from '../../engine/records.ts';
import { living } from '../../engine/roster.ts';
import type { Note, Sheet } from '../../engine/sheet.ts';
import { plagueOdds } from './aftermath/plague.ts';
import { gearFault } from './gear.ts';
import { gearCost } from './profile.ts';
import { headCount, heroesOf, itemOf, leaderOf, mostSlots, mostUnits, typeOf } from './roster.ts';
import { rowOf } from './row.ts';
import type { View } from './shapes.ts';

/** The rules give no rating, so this is what the warband would cost to buy and train. */
export function rating({ roster, rules }: View): Total {
  const units = living(roster);
  const gains = sum(units.map((unit) => unit.improvements.length + unit.learnt.length));
  return total('Worth', [
    { label: 'Units', amount: sum(units.map((unit) => unit.cost)) },
    {
      label: 'Equipment carried',
      amount: gearCost(
        rules,
        units.flatMap((unit) => unit.gear),
      ),
    },
    {
      label: `Improvements and skills, at ${rules.improvement.price}g`,
      amount: gains * rules.improvement.price,
    },
  ]);
}

export function briefOf({ roster, rules }: View): Note[] {
  const units = living(roster);

  return [
    ...units
      .filter((unit) => unit.missesNext)
      .map(({ name }): Note => ({ label: `${name} misses this game`, tone: 'bad' })),
    ...units
      .filter((unit) => unit.plague)
      .map((unit): Note => ({
        label: `${unit.name} has the Plague`,
        text: `After the game: ${plagueOdds(rules, unit.hero)}.`,
        tone: 'bad',
      })),
  ];
}

function warningsOf({ roster, rules, shared }: View): string[] {
  const units = living(roster);
  const heroes = heroesOf(roster).length;
  const owned = tallied(units.map(({ unit }) => unit ?? ''));
  const overCap = units.map((unit) => {
    const type = typeOf(rules, unit);
    return (
      type &&
      (owned[unit.unit ?? ''] ?? 0) > (type.cap ?? Infinity) &&
      `${type.name}: at most ${type.cap} in a warband.`
    );
  });
  const warnings = [
    roster.gold < 0 && `Gold is ${-roster.gold}g short.`,
    units.length > 0 &&
      !leaderOf(roster) &&
      (heroes
        ? 'There is no Leader.'
        : 'There is no hero: hire one before the next game, or the warband retires.'),
    units.filter((unit) => unit.leader).length > 1 && 'There is more than one Leader.',
    heroes > roster.slots && `There are ${heroes} heroes in ${roster.slots} slots.`,
    roster.slots > mostSlots(rules) && `A warband has at most ${mostSlots(rules)} hero slots.`,
    headCount(rules, roster) > mostUnits(rules, roster) &&
      `This warband has at most ${mostUnits(rules, roster)} units.`,
    ...units.map(
      ({ id, name }) => id === shared.card.unit?.id && `${name} is also on the Pit Fighter card.`,
    ),
    ...overCap,
    ...units.map((unit) => gearFault(rules, unit, unit.gear)),
  ];
  return [...new Set(warnings.filter((warning) => typeof warning === 'string'))];
}

export const faction = ({ roster, rules }: View): string =>
  roster.kind === null ? '' : lookUp(rules.warbands, roster.kind, 'warband type').name;

export function sheet(view: View): Sheet {
  const { roster, rules, shared, warband } = view;
  const rows = (hero: boolean) =>
    living(roster)
      .filter((unit) => unit.hero === hero)
      .map((unit) => rowOf(rules, unit, ['fighters', unit.id]));
  const captive = shared.card.from?.id === warband.id ? shared.card.unit : null;
  return {
    faction: faction(view),
    figures: [
      { label: 'Gold', value: roster.gold, unit: 'g', path: ['gold'] },
      { ...rating(view), unit: 'g' },
      { label: 'Units', value: headCount(rules, roster), unit: ` / ${mostUnits(rules, roster)}` },
      {
        label: 'Hero slots',
        value: roster.slots,
        path: ['slots'],
        note: `${heroesOf(roster).length} filled`,
      },
      { label: 'Won', value: roster.wins, path: ['wins'] },
      { label: 'Lost', value: roster.losses, path: ['losses'] },
    ],
    sections: [
      { title: 'Heroes', fighters: rows(true) },
      { title: 'Henchmen', fighters: rows(false) },
    ],
    panels: [
      {
        title: 'Store',
        notes: roster.store.map((id) => ({
          label: itemOf(rules, id).name,
          text: itemOf(rules, id).text,
        })),
        empty: 'Nothing is stored. Loot and spare equipment are kept here.',
      },
    ],
    brief: [
      ...briefOf(view),
      ...(captive
        ? [{ label: `${captive.name} is the Pit Fighter`, text: 'Comes home on winning a duel.' }]
        : []),
    ],
    warnings: warningsOf(view),
  };
}
