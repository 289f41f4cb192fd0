import { z } from 'zod';
import { amount, changesSchema, profileSchema, ref, refs } from './entries.ts';
import { count, described, few, flag, pace, recruit, titled } from './fields.ts';
import { formulaSchema } from './formula.ts';

export const site = z.strictObject({
  ...described,
  goods: count('Price of goods, %'),
  hire: count('Hired swords’ fees, %'),
  rare: few('Bonus to find rare items'),
  watch: flag('Has the Watch'),
});

export const campType = z.strictObject({
  ...described,
  cost: amount,
  upkeep: amount,
  sacrifices: few('Sacrifices each turn'),
  only: titled('Only for', refs('warbands').optional()),
  works: titled(
    'Looks and works like',
    z.enum(['tents', 'ruins', 'house', 'tavern', 'farm', 'graveyard', 'sewer', 'church']),
  ),
  income: formulaSchema.optional(),
  gives: titled('Gives each turn', ref('items').optional()),
  raidOn: few('Raided on a D6 of at least'),
  every: titled('Games between takings and raid rolls', amount.min(1).optional()),
});

export const addition = z.strictObject({
  ...described,
  cost: titled('Cost (none until the club sets one)', amount.optional()),
  upkeep: amount,
  effect: z.enum(['by hand', 'defence', 'kennel', 'stable', 'surgeon', 'cartographer']),
  staff: titled(
    'Is a person',
    z
      .strictObject({ ...recruit, gear: refs('items') })
      .omit({ name: true, cost: true })
      .optional(),
  ),
});

export const camp = z.strictObject({
  upkeep: count('Upkeep of a permanent camp'),
  darkUpkeep: count('Upkeep for those who sacrifice'),
  sacrifices: count('Their sacrifices'),
  bed: count('Price of a bed'),
  extraBed: count('Price of a bed above the warband’s maximum'),
  mostBeds: count('Most beds'),
  extraHeroes: count('Extra heroes'),
  desertsOn: count('Those in the cold leave on at most'),
  scavengers: pace('Scavengers for each D6 of gold'),
  diggers: pace('Diggers'),
  corpsesOn: count('Corpses are found on at least'),
  sickOn: count('Sewer sickness on at most'),
  skavenSickOn: count('Skaven sicken on a 2D6 of at least'),
  horseUpkeep: count('Stabling for a horse'),
  warhorseUpkeep: count('Stabling for a warhorse'),
  training: titled('Kennel and stable bonus', changesSchema),
  curesUpTo: count('The surgeon treats injury rolls of at most'),
  curesOn: count('The surgeon cures on at most'),
  drugPrice: count('Price of drugs with a surgeon, %'),
  drugBonus: count('Bonus to find drugs with a surgeon'),
  safeGold: count('Gold that draws no rumours'),
  goldPerDie: pace('Gold for each rumour die'),
  safeShards: count('Shards that draw no rumours'),
  shardsPerDie: pace('Shards for each rumour die'),
  lootGold: titled('Gold that a raider takes', formulaSchema),
  lootShards: titled('Shards that a raider takes', formulaSchema),
  watchPay: count('Pay for the Watch'),
  watchProfile: titled('Profile of the Watch', profileSchema.optional()),
});
