import { guard, melee, ranged, RELOAD } from './equipment.ts';
import type { Item, Rules } from './schema.ts';

const trinket = (name: string, text: string): Item => ({
  name,
  text,
  kind: 'other',
  cost: 0,
  hands: 0,
});

type Finds = Record<string, [from: number, to: number, item: Item]>;

const consumables: Finds = {
  teleport: [
    1,
    3,
    trinket('Potion of Teleport', 'As a round begins, jump up to 6"; it is not a move.'),
  ],
  frenzy: [4, 6, trinket('Potion of Frenzy', 'Frenzied for one game.')],
  healing: [7, 9, trinket('Potion of Healing', 'As the turn begins, stand up with no penalty.')],
  poison: [10, 11, trinket('Poison', 'Injury +2 in melee for one game.')],
  ammo: [12, 13, trinket('Superior Ammo', 'Injury +2 when shooting for one game.')],
  bomb: [
    14,
    15,
    trinket('Bomb', 'A Blunderbuss shot at 10" that hits all within 2" of the target.'),
  ],
  brew: [16, 17, trinket('Kev’s Brew', 'The warband has Advantage against Fear for one game.')],
  bounty: [
    18,
    19,
    trinket(
      'Bounty Poster',
      'Marks a random hero of the rival with most wins, who is captured, not scarred, if you take them down. Resolve by hand.',
    ),
  ],
  ritual: [
    20,
    20,
    trinket(
      'Demon Summoning Ritual',
      'Three undisturbed turns raise a demon. If disturbed, 11+ on a D20 raises one hostile to all.',
    ),
  ],
};

const magicItems: Finds = {
  'magic-shield': [1, 2, guard('Tower Shield (magic item)', 'shield', 0, 6)],
  garb: [
    3,
    4,
    trinket('Assassin Garb', '+5 to Engage an unseen unit. Not with armour or a shield.'),
  ],
  boots: [5, 7, { ...trinket('Elven Boots', 'Move +1.'), change: { stat: 'move', by: 1 } }],
  cloak: [8, 10, trinket('Elven Cloak', 'Always in cover when shot at.')],
  horn: [
    11,
    12,
    trinket(
      'Horn',
      'Once a game, in place of acting: allies who charge this turn have Advantage in melee.',
    ),
  ],
  wardog: [13, 14, trinket('Wardog', 'A dog fights beside the hero. Resolve by hand.')],
  zweihander: [
    15,
    15,
    {
      ...melee('Zweihander', 0, 2, [7, 4, 0], 'Defence is 3 worse.'),
      change: { stat: 'defence', by: -3 },
    },
  ],
  banner: [
    16,
    16,
    melee(
      'Standard Banner',
      0,
      2,
      [2, 0, 0],
      'Allies within 8" use the Leader’s Morale, even once the Leader is down.',
    ),
  ],
  rapier: [17, 17, melee('Rapier', 0, 1, [3, 0, 0], 'Critical on 19 too.')],
  shotgun: [
    18,
    18,
    ranged(
      'Shotgun',
      0,
      [10, 0, 0],
      `${RELOAD} Prepare Shot, Deadly, Armour Piercing. May also shoot those within 1" of the target, at Disadvantage.`,
    ),
  ],
  blowpipe: [19, 19, ranged('Blowpipe', 0, [15, -3, 0], 'Allows no Defence Check.')],
  repeater: [20, 20, ranged('Repeater Crossbow', 0, [30, 0, 0], 'Deadly.')],
};

const itemsOf = (finds: Finds, loot: Item['loot']) =>
  Object.fromEntries(Object.entries(finds).map(([id, [, , item]]) => [id, { ...item, loot }]));

const tableOf = (id: string, name: string, finds: Finds): Rules['loot']['consumables'] => ({
  id,
  name,
  dice: 'd20',
  rows: Object.fromEntries(
    Object.entries(finds).map(([item, [from, to, { name, text }]]) => [
      item,
      { from, to, name, text, item },
    ]),
  ),
});

export const lootItems = { ...itemsOf(consumables, 'consumable'), ...itemsOf(magicItems, 'magic') };

export const loot: Rules['loot'] = {
  kind: {
    id: 'loot',
    name: 'Loot',
    dice: 'd20',
    rows: {
      consumable: {
        from: 1,
        to: 13,
        name: 'Consumable',
        text: 'Good for one use.',
        gives: 'consumables',
      },
      magic: { from: 14, to: 20, name: 'Magic Item', text: 'Lasts.', gives: 'magicItems' },
    },
  },
  consumables: tableOf('consumables', 'Consumables', consumables),
  magicItems: tableOf('magic-items', 'Magic Items', magicItems),
};
