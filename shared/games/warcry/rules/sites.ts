import { idOf } from '../../../engine/entries.ts';
import type { Find } from './effects.ts';
import { table } from './table.ts';
import { consumable, ONCE, perishable, rowOf, type Listed } from './lesser-artefacts.ts';

const SITES: Record<string, Listed[]> = {
  'Trade Route': [
    [
      31,
      33,
      consumable('Excelsian Glimmering', 'Bonus action: a wild dice in the next initiative phase.'),
    ],
    [34, 36, consumable('Allopex Eye', 'Bonus action: always in cover this round.')],
    [
      41,
      43,
      consumable(
        'Stranglebriar Seedling',
        'Bonus action: on 4+, a visible enemy within 6" cannot move or disengage this round.',
      ),
    ],
    [44, 46, consumable('Sacred Starwater', 'Bonus action: criticals on 5+ in the next attack.')],
    [
      51,
      53,
      consumable('Bugman’s XXXXXX', 'Bonus action: heal 2D6, and Toughness +3 for the battle.'),
    ],
    [54, 56, perishable('Claw of Ursricht', 'Melee Attacks +1.', { meleeAttacks: 1 })],
    [61, 62, perishable('Icon of the Ur-Phoenix', 'Heals D3 each activation.')],
    [63, 64, perishable('Starforged Torc', 'Move +1.', { move: 1 })],
  ],
  'Chaotic Nexus': [
    [
      31,
      33,
      consumable(
        'Raw Spawnflesh',
        'Bonus action: Toughness becomes D6 for the battle; heal twice the roll.',
      ),
    ],
    [
      34,
      36,
      consumable('Bullgor Heart', 'Bonus action: melee Attacks and Strength +1 this activation.'),
    ],
    [
      41,
      43,
      consumable('Soulroil Slime', 'Bonus action: heal 2D6, and Toughness +1 for the battle.'),
    ],
    [
      44,
      46,
      consumable(
        'Skaven Deathglobe',
        'Bonus action: D6 at a visible enemy within 6"; 2–3 deals D3, 4+ deals 2D6.',
      ),
    ],
    [51, 53, perishable('Rustcharm Ring', 'Enemies within 6" have Strength −1, at least 1.')],
    [
      54,
      56,
      perishable(
        'Karkadrak Scale Anklet',
        'Once: a bonus attack after first moving to within 1" of an enemy.',
        ONCE,
      ),
    ],
    [61, 62, perishable('Dark Blessing', 'Melee Attacks +1.', { meleeAttacks: 1 })],
    // The first word of its name is garbled in the only source, so “Charm” is ours.
    [63, 64, perishable('Charm of the Gods', 'The bearer’s renown rolls +1.', { renownRolls: 1 })],
  ],
  'Unearthed Tomb': [
    [
      31,
      33,
      consumable(
        'Breath of the Grave',
        'Bonus action: friends within 6" have melee Strength +1 this round.',
      ),
    ],
    [
      34,
      36,
      consumable(
        'Scroll of Abasoth’s Withering',
        'Bonus action: a visible enemy within 12" has Toughness −1 this round.',
      ),
    ],
    [
      41,
      43,
      perishable('Griefstone', 'Once, action: each visible enemy within 6" takes D3 on 4+.', ONCE),
    ],
    [44, 46, perishable('Grave-sand Gem', 'Wounds +1.', { wounds: 1 })],
    [
      51,
      53,
      consumable('Vial of Beast-blood', 'Bonus action: melee Attacks and Strength +1 this round.'),
    ],
    [54, 56, perishable('Balemoon Cloak', 'Moves through terrain, but cannot stop in it.')],
    [
      61,
      62,
      consumable(
        'Scroll of Morbid Summonation',
        'Bonus action: summon a friend (no hero or monster) to within 3", over 5" from enemies.',
      ),
    ],
    [63, 64, perishable('Witchlight Lantern', 'Each activation, friends within 6" heal 1.')],
  ],
  'Proper Bog': [
    [
      31,
      33,
      consumable(
        'Troggoth Guts',
        'Bonus action: Toughness becomes D6 for the battle; heal twice the roll.',
      ),
    ],
    [34, 36, consumable('Squiggly Mascot', 'Bonus action: heal D6.')],
    [41, 43, consumable('Swamp Venom', 'Bonus action: critical damage +1 this activation.')],
    [44, 46, consumable('Battle Brew', 'Bonus action: melee Attacks become D6 this round.')],
    [51, 53, perishable('Stinkcranny Fungus', 'Incoming melee has Attacks −1, at least 1.')],
    [
      54,
      56,
      perishable('Glowy Green Tusk', 'Melee damage +1, hits and criticals.', { meleeDamage: 1 }),
    ],
    [
      61,
      62,
      perishable(
        'Mork’s Eye Pebble',
        'Once, bonus action: attacks on friends within 3" have Attacks −1 this round.',
        ONCE,
      ),
    ],
    [63, 64, perishable('Idol of Kragnos', 'Ability values +3, at most 6.')],
  ],
};

export const siteArtefacts = Object.values(SITES).flatMap((rows) =>
  rows.map(([, , artefact]) => artefact),
);

export const siteTables = Object.entries(SITES).map(([name, rows]) =>
  table<Find>(
    [idOf(name), name, 'd66'],
    [
      [11, 16, 'Nothing', 'No effect.', { kind: 'nothing' }],
      [21, 26, 'Spoils', 'D6 glory.', { kind: 'glory', dice: 1 }],
      ...rows.map(rowOf),
      [
        65,
        66,
        'An artefact of power',
        'Choose one of the Grand Alliance’s.',
        { kind: 'alliance-artefact' },
      ],
    ],
  ),
);
