import { lookUp } from '../../engine/records.ts';
import type { FighterRow, Note, Track } from '../../engine/sheet.ts';
import { capitalised } from '../../engine/words.ts';
import {
  abilitiesOf,
  abilityName,
  effective,
  HEROIC,
  hireOf,
  natural,
  wargearOf,
  woundBarring,
  woundsOf,
} from './profile.ts';
import { pointsOf } from './rating.ts';
import { absenceOf, isHero, isOfficer, type Model } from './roster.ts';
import { STATS } from './rules/stats.ts';
import type { Book, State } from './shapes.ts';

/** The track shows as far as the second roll to come, and never less than three rolls. */
function experienceTrack({ experience: { perRoll, most } }: Book, model: Model): Track {
  const rolls = Math.max(3, Math.floor(model.experience / perRoll) + 2);
  const max = Math.max(model.experience, Math.min(most, rolls * perRoll));
  return {
    label: 'Experience',
    value: model.experience,
    max,
    milestones: Array.from({ length: Math.floor(max / perRoll) }, (_, n) => (n + 1) * perRoll),
    path: ['fighters', model.id, 'experience'],
  };
}

function badgesOf({ roster, rules }: State, model: Model): string[] {
  const owner = roster.fighters[model.owner ?? ''];
  if (owner) return [`With ${owner.name}`];
  if (model.hire) return ['Wanderer'];
  const rank = isOfficer(model) ? [capitalised(model.rank)] : [];
  const paths = model.paths.map((id) => lookUp(rules.paths, id, 'path').name);
  return [...rank, ...paths.map((name) => name.replace(/^Path of the (.*)/, '$1’s path'))];
}

function notesOf(state: State, model: Model): Note[] {
  const { rules } = state;
  const abilities = abilitiesOf(state, model);
  const { upkeep, stores } = hireOf(rules, model) ?? {};
  return [
    ...woundsOf(rules, model).map(({ name, text }): Note => ({ label: name, text, tone: 'bad' })),
    ...wargearOf(model).flatMap((id): Note[] => {
      const { name, text, kind, missile } = lookUp(rules.wargear, id, 'wargear');
      const wound = woundBarring(rules, model, kind);
      if (wound) return [{ label: name, text: `Unusable: ${wound.name}.`, tone: 'lost' }];
      return missile && !stores ? [] : [{ label: name, text }];
    }),
    ...model.equipment.map((id) => {
      const { name, text } = lookUp(rules.equipment, id, 'equipment');
      return { label: name, text };
    }),
    ...[...new Set(abilities)].map((id): Note => ({
      label: abilityName(rules, id, abilities),
      text: lookUp(rules.abilities, id, 'special rule').text,
      tone: model.abilities.includes(id) ? 'good' : undefined,
    })),
    ...(upkeep ? [{ label: 'Upkeep', text: `${upkeep} Influence after each game.` }] : []),
    ...(stores ? [{ label: 'Baggage', text: `Stores ${stores} items, unused while stored.` }] : []),
  ];
}

function weaponsOf(rules: Book, model: Model): FighterRow['weapons'] {
  return (hireOf(rules, model)?.stores ? [] : wargearOf(model)).flatMap((id) => {
    const { name, kind, missile } = lookUp(rules.wargear, id, 'wargear');
    if (!missile || woundBarring(rules, model, kind)) return [];
    const stats = [
      { label: 'Range', value: missile.range, unit: '"' },
      { label: 'Str', value: missile.strength },
    ];
    return [{ name, stats }];
  });
}

export function fighterRow(state: State, model: Model): FighterRow {
  const { roster, rules } = state;
  const stats = isHero(model) ? STATS : STATS.slice(0, -HEROIC.length);
  const spent = isHero(model) ? ([...HEROIC, 'wounds'] as const) : [];
  return {
    id: model.id,
    name: model.name,
    type: model.profile.name,
    badges: badgesOf(state, model),
    stats: [...stats.map((stat) => effective(state, model, stat)), pointsOf(rules, model)],
    weapons: weaponsOf(rules, model),
    tracks: model.hire ? [] : [experienceTrack(rules, model)],
    notes: notesOf(state, model),
    absent: absenceOf(roster, model),
    boxes: [
      ...spent.map((stat) => ({ label: capitalised(stat), count: natural(model, stat) })),
      { label: 'Caused', count: model.hire ? 0 : isHero(model) ? 5 : 1 },
      { label: 'Casualty', count: 1 },
      { label: 'Fled', count: 1 },
    ].filter(({ count }) => count > 0),
  };
}
