import { z } from 'zod';
import { nameSchema } from '../../../engine/roster.ts';
import { tableSchema } from '../../../engine/table.ts';
import { bonusSchema, findSchema, ref, upTo, woundSchema } from './effects.ts';

export const ALLIANCES = ['order', 'chaos', 'death', 'destruction'] as const;

/** The drawings that the Encampment screen has. */
const SCENERY = [
  'clearing',
  'outskirts',
  'swamp',
  'watchtower',
  'grove',
  'ruin',
  'hive',
  'cavern',
  'ley-lines',
  'spring',
  'shard',
  'road',
  'altar',
  'tomb',
  'bog',
] as const;

const entry = { name: nameSchema, text: z.string().max(2000).meta({ title: 'Effect' }) };
const recordOf = <Fields extends z.ZodRawShape>(title: string, fields: Fields) =>
  z.record(z.string(), z.strictObject({ ...entry, ...fields })).meta({ title });
const list = z.enum(['universal', ...ALLIANCES, 'other']);
const action = z.strictObject({ name: nameSchema, effect: findSchema });
const steps = (title: string, from: string, gives: string) =>
  z.array(z.strictObject({ from: upTo(9999, from), gives: upTo(999, gives) })).meta({ title });

const location = {
  pointsLimit: upTo(9999, 'Points limit'),
  reputation: upTo(99, 'Reputation modifier'),
  cost: upTo(999, 'Glory to move here'),
  scenery: z.enum(SCENERY).meta({ title: 'Drawing' }),
  bonus: z
    .strictObject({
      noChecks: z.boolean().meta({ title: 'No encampment checks' }),
      attackerWildDice: upTo(9, 'Wild dice as attacker'),
      defenderWildDice: upTo(9, 'Wild dice as defender'),
      attackerGloryDice: upTo(9, 'D6s of glory as attacker'),
      explorationRerolls: upTo(9, 'Exploration re-rolls'),
      heroRenown: upTo(6, 'Added to heroes’ renown rolls'),
      recovery: upTo(6, 'Added to recovery rolls'),
      perish: upTo(6, 'Added to perish rolls'),
    })
    .partial()
    .meta({ title: 'Location bonus' }),
  task: action.optional().meta({ title: 'Task while camped here' }),
  visit: action.optional().meta({ title: 'Instead of moving here' }),
};

const quest = {
  list: list.meta({ title: 'Open to' }),
  faction: z.string().max(200).optional().meta({ title: 'Only for this faction' }),
  goal: z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('ongoing') }),
    z.strictObject({
      kind: z.literal('progress'),
      needs: upTo(999, 'Progress needed'),
      battleplan: ref('battleplans', 'Then win').optional(),
    }),
    z.strictObject({ kind: z.literal('slay-hero') }),
    z.strictObject({ kind: z.literal('win-or-pay'), glory: upTo(999, 'Glory') }),
    z.strictObject({ kind: z.literal('by-hand') }),
  ]),
  gives: z
    .strictObject({
      forWin: upTo(99, 'Progress for a win'),
      diceForWin: upTo(9, 'D6s of progress for a win'),
      forAttacking: upTo(99, 'Progress for attacking'),
      forTakedown: upTo(99, 'Progress for each enemy taken down'),
      searchers: upTo(20, 'Fighters who may search'),
      searchAfterWin: upTo(6, 'Added to each search after a win'),
      extraExplorers: upTo(20, 'Extra explorers'),
      explorerCost: upTo(99, 'Glory for each extra explorer'),
      gloryForTakedown: upTo(99, 'Glory for each enemy taken down'),
    })
    .partial()
    .meta({ title: 'While on the quest' }),
  reward: z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('nothing') }),
    z.strictObject({ kind: z.literal('rolled-artefact'), table: ref('tables', 'Table') }),
    z.strictObject({ kind: z.literal('logged-artefact'), list }),
    z.strictObject({ kind: z.literal('trait'), list }),
    z.strictObject({ kind: z.literal('monster') }),
    z.strictObject({ kind: z.literal('ally') }),
    z.strictObject({ kind: z.literal('site'), location: ref('locations', 'Location') }),
    z.strictObject({ kind: z.literal('glory'), glory: upTo(999, 'Glory') }),
    z.strictObject({ kind: z.literal('by-hand') }),
  ]),
};

const findTable = tableSchema({ effect: findSchema });

export const rulesSchema = z.strictObject({
  switches: z.strictObject({ payQuestsAtOnce: z.boolean() }),
  glory: z
    .strictObject({
      played: upTo(99, 'Played'),
      won: upTo(99, 'Won'),
      drew: upTo(99, 'Drew'),
      leaderDown: upTo(99, 'Enemy leader taken down'),
      halfDown: upTo(99, 'Half the enemy taken down'),
      underdog: steps('Underdog', 'Reputation behind, from', 'Glory'),
      saleDice: upTo(9, 'D6s for selling an artefact of power'),
    })
    .meta({ title: 'Glory' }),
  injury: tableSchema({ effect: woundSchema }).meta({ title: 'Injury table' }),
  exploration: findTable.meta({ title: 'Exploration table' }),
  tables: z.record(z.string(), findTable).meta({ title: 'Artefact and search tables' }),
  rolls: z
    .strictObject({
      renown: upTo(12, 'Renown is earned on'),
      stillStanding: upTo(6, 'Added if not taken down'),
      recovery: upTo(12, 'An injury heals on'),
      rested: upTo(6, 'Added if left out of the battle'),
      perish: upTo(12, 'A perishable is kept on'),
      searchInjury: upTo(6, 'A quest search injures on, or below'),
      checkDice: upTo(4, 'Dice in the encampment check'),
      checkFails: upTo(6, 'A check die fails on, or below'),
    })
    .meta({ title: 'Rolls' }),
  recruitment: steps('Recruitment', 'Points, from', 'Glory'),
  founding: z
    .strictObject({
      points: upTo(9999, 'Most points'),
      fewest: upTo(99, 'Fewest fighters'),
      most: upTo(99, 'Most fighters'),
      glory: upTo(999, 'Glory'),
      location: ref('locations', 'Encampment'),
    })
    .meta({ title: 'Founding' }),
  limits: z
    .strictObject({
      fighters: upTo(99, 'Fighters'),
      heroes: upTo(99, 'Heroes and allies'),
      monsters: upTo(99, 'Monsters'),
      renown: upTo(9, 'Levels of renown'),
      leaderTraits: upTo(9, 'Traits for the leader'),
      heroTraits: upTo(9, 'Traits for another hero'),
    })
    .meta({ title: 'Roster limits' }),
  muster: z
    .strictObject({
      fewest: upTo(99, 'Fewest fighters'),
      most: upTo(99, 'Most fighters'),
      heroes: upTo(99, 'Heroes'),
      allies: upTo(99, 'Allies'),
      thralls: upTo(99, 'Thralls'),
      monsters: upTo(99, 'Monsters'),
      underdog: steps('Underdog', 'Reputation behind, from', 'Wild dice'),
    })
    .meta({ title: 'Mustering' }),
  compromised: z
    .strictObject({
      pointsLimit: upTo(9999, 'Points limit'),
      quest: ref('quests', 'Quest offered'),
    })
    .meta({ title: 'Compromised encampments' }),
  locations: recordOf('Locations', location),
  quests: recordOf('Quests', quest),
  battleplans: recordOf('Quest battleplans', {
    monsterOnly: z.boolean().meta({ title: 'The opponent plays only the monster' }),
    opponentRenown: upTo(6, 'Added to the opponent’s renown rolls'),
    opponentRerolls: upTo(9, 'The opponent’s exploration re-rolls'),
  }),
  injuries: recordOf('Injuries', { bonus: bonusSchema }),
  traits: recordOf('Heroic traits', { list, bonus: bonusSchema }),
  artefacts: recordOf('Artefacts', {
    kind: z.enum(['consumable', 'perishable', 'power']),
    list,
    bonus: bonusSchema,
  }),
});

export type Rules = z.infer<typeof rulesSchema>;
export type List = z.infer<typeof list>;
export type Alliance = (typeof ALLIANCES)[number];
export type Scenery = (typeof SCENERY)[number];
export type Location = Rules['locations'][string];
export type Quest = Rules['quests'][string];
export type Artefact = Rules['artefacts'][string];
export type FindTable = Rules['exploration'];
