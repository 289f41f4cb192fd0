import { sum, total, type Term, type Total } from '../../engine/figure.ts';
import { lookUp } from '../../engine/records.ts';
import { capitalised, signed } from '../../engine/words.ts';
import { withWargear } from './loadout.ts';
import { HEROIC, natural } from './profile.ts';
import { fit, isHero, type Model } from './roster.ts';
import type { Stat } from './rules/schema.ts';
import type { Book, State } from './shapes.ts';

/** What the profile charges for an option. Anything else costs the Armoury's lower price. */
function optionPoints(rules: Book, model: Model, id: string): number {
  const option = model.profile.options.find(({ item }) => item === id);
  return option?.points ?? lookUp(rules.wargear, id, 'wargear').price?.low ?? 0;
}

const paysAsHero = (model: Model) => isHero(model) && !model.hire;

/** What a piece of wargear gained after joining adds to the model's rating. */
export function wargearPoints(rules: Book, model: Model, id: string): number {
  const { price } = lookUp(rules.wargear, id, 'wargear');
  if (!price || !paysAsHero(model)) return optionPoints(rules, model, id);
  const mighty = natural(model, 'attacks') + natural(model, 'wounds') >= rules.rating.mighty;
  return mighty ? price.high : price.low;
}

function rises(model: Model, stats: readonly Stat[], each: number, shown = signed): Term {
  const risen = stats.filter((stat) => model.gains[stat]);
  if (risen.length === 0) return { label: '', amount: 0 };
  return {
    label: risen.map((stat) => `${shown(model.gains[stat])} ${capitalised(stat)}`).join(', '),
    amount: each * sum(risen.map((stat) => model.gains[stat])),
  };
}

/** Itemised in the order of the book's example. */
export function pointsOf(rules: Book, model: Model): Total {
  const { rating, switches } = rules;
  const charged = switches.payForStartingGear && paysAsHero(model);
  const included = charged ? [] : model.starting;
  return total('Points', [
    {
      label: withWargear(rules, model.profile.name, included),
      amount: model.profile.points + sum(included.map((id) => optionPoints(rules, model, id))),
    },
    rises(model, ['fight', 'strength', 'defence', 'courage'], rating.lesser),
    rises(model, ['attacks', 'wounds'], rating.greater),
    rises(model, HEROIC, rating.heroic, String),
    ...model.equipment.map((id) => {
      const { name, points } = lookUp(rules.equipment, id, 'equipment');
      return { label: name, amount: points };
    }),
    ...[...new Set(model.abilities)].map((id) => ({
      label: lookUp(rules.abilities, id, 'special rule').name,
      amount: rating.ability,
    })),
    ...[...(charged ? model.starting : []), ...model.bought].map((id) => ({
      label: lookUp(rules.wargear, id, 'wargear').name,
      amount: wargearPoints(rules, model, id),
    })),
  ]);
}

export function ratingOf(rules: Book, models: readonly Model[]): Total {
  const terms = models.map((model) => ({
    label: model.name,
    amount: pointsOf(rules, model).value,
  }));
  return total('Rating', terms);
}

/** The rating for the next game, which leaves out those who will miss it. */
export function rating({ roster, rules }: State): Total {
  return ratingOf(rules, fit(roster));
}

interface Rated {
  readonly name: string;
  readonly figures: { readonly rating: number };
}

/** The underdog's bonus against the highest-rated other side, if it is due any. */
export function againstTheOdds({ odds }: Book, own: Rated, opponents: readonly Rated[]) {
  const gap = Math.max(0, ...opponents.map(({ figures }) => figures.rating)) - own.figures.rating;
  const steps = Math.max(0, Math.floor(gap / odds.gap));
  return {
    gap,
    rerolls: Math.min(steps, odds.rerolls),
    influence: Math.min(steps, odds.influence),
  };
}
