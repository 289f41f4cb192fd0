import { byName } from '../../../engine/entries.ts';
import type { Entry } from './schema.ts';

const FLIGHT = 'Move up to 12", which may be a charge.';

/** Name, difficulty (0 for none) and effect, in the order of the D6. */
const lists: { name: string; spells: [string, number, string][] }[] = [
  {
    name: 'Chaos Rituals',
    spells: [
      ['Vision of Torment', 10, 'Stuns the nearest enemy within 6".'],
      ['Eye of God', 7, 'Once a battle, a D6 decides the fate of a model within 6".'],
      ['Dark Blood', 8, '8": D3 S5 hits. The caster then rolls for injury.'],
      ['Lure of Chaos', 9, '12": win a D6 + Ld contest to control the nearest enemy.'],
      ['Wings of Darkness', 7, FLIGHT],
      ['Word of Pain', 7, 'An S3 hit, with no save, on everyone within 3".'],
    ],
  },
  {
    name: 'Lesser Magic',
    spells: [
      ['Fires of U’Zhul', 7, '18": an S4 hit.'],
      ['Flight of Zimmeran', 7, FLIGHT],
      ['Dread of Aramar', 7, '12": a model passes a Ld test or flees 2D6".'],
      ['Silver Arrows of Arha', 7, '24": D6+2 arrows at one enemy.'],
      ['Luck of Shemtek', 6, 'Re-roll failed dice until your next turn.'],
      ['Sword of Rezhebel', 8, '+1 A, +2 S and +2 WS until a Ld test fails.'],
    ],
  },
  {
    name: 'Horned Rat',
    spells: [
      ['Warpfire', 8, '8": D3 S4 hits, and an S3 hit on all within 2".'],
      ['Children of the Horned Rat', 0, 'Before the battle, summons D3 Giant Rats for it.'],
      ['Gnawdoom', 7, '8": 2D6 S1 hits.'],
      ['Black Fury', 8, 'Charge 12", with +2 A and +1 S.'],
      ['Eye of the Warp', 8, 'Those in contact pass a Ld test, or take an S3 hit and flee.'],
      ['Sorcerer’s Curse', 6, '12": a model re-rolls its hits and saves for a turn.'],
    ],
  },
  {
    name: 'Necromancy',
    spells: [
      ['Lifestealer', 10, '6": takes a wound from a model, with no save, and keeps it.'],
      ['Re-Animation', 5, 'A Zombie that has just fallen returns within 6".'],
      ['Death Vision', 6, 'The caster causes fear for the battle.'],
      ['Spell of Doom', 9, '12": an enemy who rolls over its S rolls for injury.'],
      ['Call of Vanhel', 6, '6": a Zombie or Dire Wolf moves again.'],
      ['Spell of Awakening', 0, 'An enemy hero who dies can be raised; add him by hand.'],
    ],
  },
  {
    name: 'Prayers of Sigmar',
    spells: [
      ['Hammer of Sigmar', 7, '+2 S, and each wound counts twice.'],
      ['Hearts of Steel', 8, 'Allies within 8" ignore fear and being alone; +1 on Rout tests.'],
      ['Soulfire', 9, 'Enemies within 4" take an S3 hit with no save; S5 if Undead or Possessed.'],
      ['Shield of Faith', 6, 'Immune to spells, until a D6 shows 1–2 in recovery.'],
      ['Healing Hand', 5, '2": heals one model fully, and friends who are down stand.'],
      ['Armour of Righteousness', 9, 'A 2+ save and fear, for a turn.'],
    ],
  },
];

const byId = Object.entries(byName(lists));

export const lores = byName(lists.map(({ name }) => ({ name })));

export const spells = byName<Entry<'spells'>>(
  byId.flatMap(([lore, list]) =>
    list.spells.map(([name, difficulty, text], index) => ({
      ...{ name, text, lore, roll: index + 1 },
      ...(difficulty && { difficulty }),
    })),
  ),
);
