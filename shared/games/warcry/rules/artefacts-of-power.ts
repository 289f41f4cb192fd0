import type { Bonus } from './effects.ts';
import { table } from './table.ts';
import { ONCE, rowOf } from './lesser-artefacts.ts';
import type { Artefact, List } from './schema.ts';

const of = (list: List, ...entries: [name: string, text: string, bonus?: Bonus][]) =>
  entries.map(([name, text, bonus = {}]): Artefact => ({ name, text, kind: 'power', list, bonus }));

const UNIVERSAL = of(
  'universal',
  ['Jade Ring', 'Wounds +3. Once: heal D6.', { wounds: 3, ...ONCE }],
  ['Cursed Blade', 'Melee damage +1, hits and criticals.', { meleeDamage: 1 }],
  ['Amethyst Amulet', 'Once: teleport within 6".', ONCE],
  ['Ghurish Totem', 'Once: a bonus move that ends within 1" of an enemy.', ONCE],
  ['Warding Glyph-stone', 'Once, reaction: each hit or critical drops a grade on 4+.', ONCE],
  [
    'Serpent-tongue Sceptre',
    'Once, action: 2D6 damage to an enemy within 9", D3 to others within 3" of it.',
    ONCE,
  ],
);

export const universalTable = table(
  ['universal-artefacts', 'Universal Artefacts of Power', 'd6'],
  UNIVERSAL.map((artefact, index) => rowOf([index + 1, index + 1, artefact])),
);

export const artefactsOfPower = [
  ...UNIVERSAL,
  ...of(
    'order',
    ['Stormbringer', 'Melee damage +3, hits and criticals.', { meleeDamage: 3 }],
    ['The Conqueror’s Crown', 'Counts as 3 fighters for objectives.'],
    ['Gromril Plate', 'Incoming hits and criticals deal 1 less.'],
    ['Xintilian Stone', 'Each round, a D6 above the round number gives a wild dice.'],
    ['Tome of the Illuminate', 'Ability dice are kept on 4+.'],
    ['Aetherquartz Ring', 'Move +2 in round 1.'],
  ),
  ...of(
    'chaos',
    ['Ferrium Plate', 'Toughness +2.', { toughness: 2 }],
    ['Fleshrender', 'Melee critical damage +3.', { meleeCritical: 3 }],
    ['Blade of the Tallyman', 'A wild dice next round for each melee takedown.'],
    ['The Eight-horned Helm', 'A bonus move or attack for each melee takedown.'],
    ['The Writhing Torc', 'Ability values +3, at most 6.'],
    ['Flux Stave of Ocladius', 'Once: a bonus move.', ONCE],
  ),
  ...of(
    'death',
    ['The Thirsting Blade', 'Heals half the melee damage dealt, rounding up.'],
    ['Grave-sand Phylactery', 'The first D6 incoming criticals become hits.'],
    ['Ring of Shadows', 'Cannot be seen from over 12" away.'],
    ['The Macabre Grimoire', 'Once, action: revive a friend if 4D6 beats its Wounds.', ONCE],
    [
      'Blade of the Withered Rose',
      'A melee attack with a critical gives the target Toughness −1 for the battle.',
    ],
    ['The Spectral Shield', 'Toughness +2.', { toughness: 2 }],
  ),
  ...of(
    'destruction',
    ['The Leering Shield', 'Toughness +1. Enemies within 1" cannot disengage.', { toughness: 1 }],
    ['Gristle Grinder', 'Melee damage +3, hits and criticals.', { meleeDamage: 3 }],
    ['Da Nasty Shiv', 'After a melee attack, 5+ stops the target activating that round.'],
    ['Bloodchompa', 'A bonus move or attack for each melee takedown.'],
    ['Idol of Mork', 'One more wild dice, if fielded.', { wildDice: 1 }],
    ['The Scuttlemask', 'Climbing height is free.'],
  ),
];
