import type { Find } from './effects.ts';
import { idOf, table } from './entries.ts';
import { consumable, perishable, rowOf, type Listed } from './lesser-artefacts.ts';

const BOOK = 'See the quest’s page for its effect.';

const SITES: Record<string, Listed[]> = {
  'Trade Route': [
    [31, 33, consumable('Excelsian Glimmering', BOOK)],
    [34, 36, consumable('Allopex Eye', BOOK)],
    [41, 43, consumable('Stranglebriar Seedling', BOOK)],
    [44, 46, consumable('Sacred Starwater', BOOK)],
    [51, 53, consumable('Bugman’s XXXXXX', BOOK)],
    [54, 56, perishable('Claw of Ursricht', 'Melee Attacks +1.', { meleeAttacks: 1 })],
    [61, 62, perishable('Icon of the Ur-Phoenix', BOOK)],
    [63, 64, perishable('Starforged Torc', 'Move +1.', { move: 1 })],
  ],
  'Chaotic Nexus': [
    [31, 33, consumable('Raw Spawnflesh', BOOK)],
    [34, 36, consumable('Bullgor Heart', BOOK)],
    [41, 43, consumable('Soulroil Slime', BOOK)],
    [44, 46, consumable('Skaven Deathglobe', BOOK)],
    [51, 53, perishable('Rustcharm Ring', BOOK)],
    [54, 56, perishable('Karkadrak Scale Anklet', BOOK)],
    [61, 62, perishable('Dark Blessing', 'Melee Attacks +1.', { meleeAttacks: 1 })],
    // Its name is illegible in the only source.
    [
      63,
      64,
      perishable('Chaotic Nexus charm', 'The bearer’s renown rolls +1.', { renownRolls: 1 }),
    ],
  ],
  'Unearthed Tomb': [
    [31, 33, consumable('Breath of the Grave', BOOK)],
    [34, 36, consumable('Scroll of Abasoth’s Withering', BOOK)],
    [41, 43, perishable('Griefstone', BOOK)],
    [44, 46, perishable('Grave-sand Gem', 'Wounds +1.', { wounds: 1 })],
    [51, 53, consumable('Vial of Beast-blood', BOOK)],
    [54, 56, perishable('Balemoon Cloak', BOOK)],
    [61, 62, consumable('Scroll of Morbid Summonation', BOOK)],
    [63, 64, perishable('Witchlight Lantern', BOOK)],
  ],
  'Proper Bog': [
    [31, 33, consumable('Troggoth Guts', BOOK)],
    [34, 36, consumable('Squiggly Mascot', BOOK)],
    [41, 43, consumable('Swamp Venom', BOOK)],
    [44, 46, consumable('Battle Brew', BOOK)],
    [51, 53, perishable('Stinkcranny Fungus', BOOK)],
    [54, 56, perishable('Glowy Green Tusk', 'Melee damage +1.', { meleeDamage: 1 })],
    [61, 62, perishable('Mork’s Eye Pebble', BOOK)],
    [63, 64, perishable('Idol of Kragnos', BOOK)],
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
