import { byName } from '../../../engine/entries.ts';
import type { Ability, Entry } from './schema.ts';

type Lines<More> = Record<string, string | (More & { text: string })>;

const entries = <More>(lines: Lines<More>) =>
  Object.entries(lines).map(([name, line]) => ({
    name,
    ...(typeof line === 'string' ? { text: line } : line),
  }));

const abilities = (lines: Lines<Partial<Ability>>) => byName<Ability>(entries(lines));

/** The rules look for `animal`, `dog`, `large`, `undead`, `wizard` and `no-experience` by id. */
// prettier-ignore
export const traits = abilities({
  Animal: 'Gains no experience, and needs no bed.',
  Dog: 'A kennel trains it.',
  Large: 'A large target, worth more in the rating.',
  Undead: 'Immune to psychology and poison. Stunned becomes knocked down.',
  Wizard: { text: 'Casts spells.', studies: true },
  'No experience': 'Never advances.',
  'No running': 'May still charge.',
  Fear: 'Causes fear.',
  Stupidity: 'Tests for stupidity.',
  Crazed: 'Passes every Ld test.',
  Fanatical: 'Passes every Ld test. Never leads or shoots.',
  'Expert swordsmen': 'Re-roll misses with a sword when charging.',
  'Burn the witch': 'Hates spellcasters.',
  'Slavering charge': '2 Attacks when charging.',
  'Perfect killer': 'A further −1 to saves against his wounds.',
  'Blessed sight': { text: 'Re-rolls failed tests and misses. Explores with two dice and keeps one.', secondDie: true },
  Cook: { text: 'The warband may have one more model.', size: 1 },
  Seeker: { text: 'Moves one exploration die by 1. Spots the hidden at twice the distance.', nudge: true },
  Deathwish: 'Immune to psychology, and never tests when alone.',
  'Hard to kill': 'Out of action only on a 6. Ignores the effect of hammers.',
  'Alchemist’s notebook': { text: 'Opens Academic skills.', opens: 'academic' },
  Invincible: 'Always hits on 2+ in close combat.',
  'Knife master': 'Combines Knife-Fighter with Quick Shot.',
  'High Matriarch': 'Leads in battle, with +2 to prayers. Comes only against a stronger foe: roll for that by hand.',
  Unfeeling: 'Immune to psychology, never knocked down or stunned, with a 3+ save.',
});

// prettier-ignore
export const mutations = byName<Entry<'mutations'>>([
  { name: 'Daemon soul', cost: 20, text: '4+ save against spells and prayers.' },
  { name: 'Blackblood', cost: 30, text: 'When wounded in combat, deals an S3 hit to all in contact.' },
  { name: 'Spines', cost: 35, text: 'An S1 hit on all in contact, each combat phase.' },
  { name: 'Tentacle', cost: 35, text: 'An opponent loses an attack, to no fewer than 1.' },
  { name: 'Cloven hoofs', cost: 40, text: 'M +1.', stats: { M: 1 } },
  { name: 'Scorpion tail', cost: 40, text: 'An extra S5 attack; S2 against those immune to poison.' },
  { name: 'Extra arm', cost: 40, text: 'One more weapon and attack, or a shield or buckler.' },
  { name: 'Hideous', cost: 40, text: 'Causes fear.' },
  { name: 'Great claw', cost: 50, text: 'An extra attack at +1 S. That arm holds nothing.' },
]);

// prettier-ignore
export const boons = byName<Entry<'boons'>>(entries<Partial<Entry<'boons'>>>({
  'Straggler’s advice': { text: 'Next exploration: roll one more die, then drop one.', spareDie: true, once: true },
  Catacombs: { text: 'Next battle: up to three warriors (no Rat Ogre or Possessed) emerge after your first turn, 8" or more from the enemy.', once: true },
  'Entrance to the catacombs': { text: 'Re-roll one die in every exploration.', rerolls: 1 },
  'Blessed weapon': 'One chosen weapon wounds Undead and Possessed on 2+.',
  'Grave robbers': { text: 'The next Sisters or Witch Hunters that you meet hate you all.', until: ['witch-hunters', 'sisters-of-sigmar'] },
}));

type Skill = Entry<'skills'>;

// prettier-ignore
const lists: Record<string, Lines<Partial<Skill>>> = {
  Combat: {
    'Strike to Injure': '+1 on injury rolls in close combat.',
    'Combat Master': '+1 A against two or more foes; never tests when alone.',
    'Weapons Training': { text: 'May use any close combat weapon.', wields: 'melee' },
    'Web of Steel': '+1 on critical hits in close combat.',
    'Expert Swordsman': 'Re-rolls misses with a sword when charging.',
    'Step Aside': 'An extra 5+ save in close combat.',
  },
  Shooting: {
    'Quick Shot': 'Two shots a turn with a bow or crossbow.',
    Pistolier: 'Fires both of a brace, or one pistol every turn.',
    'Eagle Eyes': 'Range +6".',
    'Weapons Expert': { text: 'May use any missile weapon.', wields: 'missile' },
    Nimble: 'Ignores move or fire; not with Quick Shot.',
    'Trick Shooter': 'Ignores cover.',
    Hunter: 'Fires a handgun or hunting rifle every turn.',
    'Knife-Fighter': 'Throws three knives a turn.',
  },
  Academic: {
    'Battle Tongue': { text: 'Leadership reaches 6" further.', for: 'leader', barred: ['undead'] },
    Sorcery: { text: '+1 to cast.', for: 'wizard' },
    Streetwise: { text: '+2 to find rare items.', rare: 2 },
    Haggle: { text: '2D6 gc off one item after each battle.', haggles: true },
    'Arcane Lore': { text: 'Can learn Lesser Magic from a tome.', studies: true, barred: ['witch-hunters', 'sisters-of-sigmar'] },
    'Wyrdstone Hunter': { text: 'Re-rolls one exploration die.', rerolls: 1 },
    'Warrior Wizard': { text: 'Casts in armour.', for: 'wizard' },
  },
  Strength: {
    'Mighty Blow': '+1 S in close combat, but not with pistols.',
    'Pit Fighter': '+1 WS and A inside buildings and ruins.',
    Resilient: 'Close combat hits on him are −1 S.',
    Fearsome: 'Causes fear.',
    Strongman: 'Double-handed weapons do not strike last.',
    'Unstoppable Charge': '+1 WS when charging.',
  },
  Speed: {
    Leap: 'Leaps a further D6" each turn.',
    Sprint: 'Runs and charges at three times M.',
    Acrobat: 'Drops 12" safely on one I test; re-rolls diving charges.',
    'Lightning Reflexes': 'Strikes first when charged.',
    'Jump Up': 'Ignores being knocked down.',
    Dodge: 'Avoids a missile hit on 5+.',
    'Scale Sheer Surfaces': 'Climbs twice M without a test.',
  },
  Sisters: {
    'Sign of Sigmar': 'Undead and Possessed foes lose an attack in the first round.',
    'Protection of Sigmar': 'Cancels a spell on her on 4+.',
    'Utter Determination': { text: 'Re-rolls failed Rout tests.', for: 'leader' },
    'Righteous Fury': 'Hates Skaven, Undead and Possessed.',
    'Absolute Faith': 'Re-rolls fear tests; never tests when alone.',
  },
  Skaven: {
    'Black Hunger': '+1 A and +D3" M for a turn, then takes D3 S3 hits.',
    'Tail Fighting': 'The tail holds a blade for +1 A, or a shield.',
    'Wall Runner': 'Climbs without a test.',
    Infiltration: 'Sets up last, unseen and over 12" from the enemy.',
    'Art of Silent Death': 'Bare paws count as two weapons; criticals on 5–6.',
  },
  Elf: { Fey: 'Ignores a hostile spell on 4+.', Luck: 'Re-rolls one of his own dice each battle.' },
  Slayer: {
    'Ferocious Charge': 'Double A when charging, at −1 to hit.',
    'Monster Slayer': 'Wounds on 4+ at worst.',
    Berserker: '+1 to hit when charging.',
  },
};

export const skillLists = byName(Object.keys(lists).map((name) => ({ name })));

export const skills = byName<Skill>(
  Object.entries(lists).flatMap(([name, lines]) =>
    entries(lines).map((skill) => ({ ...skill, list: name.toLowerCase() })),
  ),
);
