import { z } from 'zod';
import { tableSchema } from '../../../engine/table.ts';
import { companySchema } from './company-schema.ts';
import {
  abilitySchema,
  amount,
  equipmentSchema,
  hireSchema,
  injuryEffect,
  pathSchema,
  profileSchema,
  wargearSchema,
  woundSchema,
} from './entry-schemas.ts';

const collection = <Entry extends z.ZodType>(entry: Entry, title: string) =>
  z.record(z.string(), entry).meta({ title });

const injuryChart = tableSchema({ effect: injuryEffect });

export const rulesSchema = z.strictObject({
  switches: z.strictObject({
    anyPath: z.boolean(),
    optionalWarriorRoll: z.boolean(),
    payForStartingGear: z.boolean(),
    anyWargear: z.boolean(),
    bowsRoundDown: z.boolean(),
  }),
  companies: collection(companySchema, 'Companies'),
  profiles: collection(profileSchema, 'Profiles'),
  heroes: z
    .strictObject({
      sergeants: amount('Sergeants', 10),
      might: amount('Starting Might', 9),
      will: amount('Starting Will', 9),
      fate: amount('Starting Fate', 9),
      risenFate: amount('Fate of a warrior who becomes a hero', 9),
    })
    .meta({ title: 'Heroes' }),
  warriorInjury: injuryChart,
  heroInjury: injuryChart,
  wounds: collection(woundSchema, 'Lasting wounds'),
  experience: z
    .strictObject({
      played: amount('For taking part'),
      heroWound: amount('A hero, for each Wound caused'),
      heroWin: amount('A hero, for a win'),
      warriorWound: amount('A warrior, for causing any Wounds'),
      perRoll: z.int().min(1).max(999).meta({ title: 'For each Progression roll' }),
      most: amount('At most'),
    })
    .meta({ title: 'Experience' }),
  warriorProgression: tableSchema({
    effect: z.enum(['nothing', 'promotion', 'hero', 'resolve by hand']),
  }),
  paths: collection(pathSchema, 'Paths'),
  abilities: collection(abilitySchema, 'Special rules'),
  influence: z
    .strictObject({
      played: amount('For taking part'),
      draw: amount('For a draw'),
      win: amount('For a win'),
      reinforcement: amount('Cost of a Reinforcement roll'),
      mostAdded: amount('Most added to that roll'),
    })
    .meta({ title: 'Influence' }),
  wargear: collection(wargearSchema, 'Wargear'),
  equipment: collection(equipmentSchema, 'Equipment'),
  hires: collection(hireSchema, 'Wanderers and creatures'),
  limits: z
    .strictObject({
      Small: amount('Small items for each model'),
      Large: amount('Large items for each model'),
      wanderers: amount('Wanderers in a company'),
      creatures: amount('Creatures for each leader or sergeant'),
    })
    .meta({ title: 'Armoury limits' }),
  rating: z
    .strictObject({
      lesser: amount('Each rise in Fight, Strength, Defence or Courage'),
      greater: amount('Each rise in Attacks or Wounds'),
      heroic: amount('Each point of Might, Will or Fate'),
      ability: amount('Each special rule'),
      mighty: amount('Attacks + Wounds of a mighty hero, whose wargear costs more'),
    })
    .meta({ title: 'Rating' }),
  odds: z
    .strictObject({
      gap: z.int().min(1).max(999).meta({ title: 'Points of difference for each bonus' }),
      rerolls: amount('Most re-rolls'),
      influence: amount('Most Influence'),
    })
    .meta({ title: 'Against the Odds' }),
});

export type Rules = z.infer<typeof rulesSchema>;
export type Company = Rules['companies'][string];
export type Chart = Company['reinforcements'];
export type Loadout = Company['advancements'][number]['to'];
export type Profile = Rules['profiles'][string];
export type Stats = Profile['stats'];
export type Stat = keyof Stats;
export type Wargear = Rules['wargear'][string];
export type Equipment = Rules['equipment'][string];
export type Hire = Rules['hires'][string];
export type Path = Rules['paths'][string];
export type Gain = Path['chart']['rows'][string]['among'][number];
export type InjuryRow = Rules['heroInjury']['rows'][string];
