import { byName } from '../../../engine/entries.ts';
import type { Bonus } from './effects.ts';
import { ONCE } from './lesser-artefacts.ts';
import type { List } from './schema.ts';

const of = (list: List, ...entries: [name: string, text: string, bonus?: Bonus][]) =>
  entries.map(([name, text, bonus = {}]) => ({ name, text, list, bonus }));

export const traits = byName([
  ...of(
    'universal',
    ['Ferocious Combatant', 'Melee Attacks +1.', { meleeAttacks: 1 }],
    ['Agile Warrior', 'Move +1.', { move: 1 }],
    ['Hardy Constitution', 'Heals D3 each activation.'],
    ['Resourceful', 'One more wild dice, if fielded.', { wildDice: 1 }],
    ['Thick-skinned', 'One critical of each incoming attack drops to a hit.'],
    ['Skilled Commander', 'Once: Inspiring Presence with no ability dice.', ONCE],
  ),
  ...of(
    'order',
    ['Holy Might', 'Melee damage +1, hits and criticals.', { meleeDamage: 1 }],
    ['Chosen Soul', 'Once: incoming criticals are hits for a round.', ONCE],
    ['Unyielding', 'A held objective within 3" cannot be taken.'],
    ['Roaring Firebrand', 'Friends within 6" have melee critical damage +1.'],
    ['Veteran Ranger', 'May leave reserve right after deployment.'],
    ['Well of Strength', 'Once: heal 2D6.', ONCE],
  ),
  ...of(
    'chaos',
    ['Merciless Killer', 'Once: a bonus attack.', ONCE],
    ['Sharpened Teeth', 'D3 more damage to a melee target within 1" that survives.'],
    ['Unnatural Vitality', 'Wounds +5.', { wounds: 5 }],
    ['Master of Dark Rituals', 'A wild dice next round for each takedown.'],
    ['Eternal Bloodlust', 'Once: a bonus move that ends within 1" of an enemy.', ONCE],
    ['Strength in Slaughter', 'Heals D3 for each takedown.'],
  ),
  ...of(
    'death',
    ['Gravestench', 'Incoming melee has Attacks −1, at least 1.'],
    ['Terrifying Visage', 'Once, action: on 2+ an enemy within 6" loses its activation.', ONCE],
    ['Lingering Curse', 'When taken down, 2D6 damage to an enemy within 3".'],
    ['Soul-leecher', 'Each activation, 1 damage to everyone within 3", and heals as many.'],
    ['Immortal', 'Never makes injury rolls.', { noInjuryRolls: true }],
    ['Inescapable', 'Once: a bonus move.', ONCE],
  ),
  ...of(
    'destruction',
    ['Dead Fighty', 'A bonus attack when taken down.'],
    ['Dead Sneaky', 'A bonus move when no visible enemy is within 12".'],
    ['Belligerent Brute', 'Once: a bonus attack.', ONCE],
    ['Notorious Bully', 'Criticals on 5+ against heroes.'],
    ['Unstoppable Rampager', 'Melee Attacks +2 after moving.'],
    ['Big ’Un', 'Wounds +5.', { wounds: 5 }],
  ),
]);
