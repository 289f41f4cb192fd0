import type { Rules } from './schema.ts';

/** The cards hold the effects, so only a reminder is kept here. */
const spell = (name: string, cost: number, limit: number | null, gist: string) => ({
  name,
  text: `Cost ${cost}${limit ? `, limit ${limit}` : ''}. ${gist}`,
});

export const spells: Rules['spells'] = {
  rage: spell('Bori’s Rage', 2, 2, 'An attack with 2 orange dice.'),
  wind: spell('Borne by the Wind', 1, 1, 'Flying, this turn.'),
  drain: spell('Energy Drain', 1, 1, 'Tires a hero by 1 gem to win back 3.'),
  gift: spell('Gift of Life', 2, 2, 'Passes up to 2 gems to a hero.'),
  kiss: spell('Kiss of Death', 3, 3, '3 red dice on the caster’s area; the caster is removed.'),
  lightning: spell('Lightning Storm', 3, 3, '2 red dice on an area.'),
  dizziness: spell('Magical Dizziness', 2, 2, 'A rival’s spells cost 1 more.'),
  control: spell('Mind Control', 1, 3, 'Moves an enemy.'),
  'mitra-halo': spell('Mitra’s Halo', 3, 3, 'Armour +2.'),
  healing: spell('Mitra’s Healing', 2, 2, 'Heals by an orange die.'),
  swarm: spell('Pestilential Swarm', 3, 3, '3 yellow dice on the caster’s area, with no defence.'),
  bite: spell('Set’s Bite', 2, 2, 'An attack with 2 orange dice that also tires.'),
  'set-halo': spell('Set’s Halo', 2, 2, 'Armour +1.'),
  possession: spell('Set’s Possession', 2, 4, 'Roots a character, or takes away Blocking.'),
  telekinesis: spell('Telekinesis', 1, 1, 'Fetches a light object.'),
  teleportation: spell('Teleportation', 1, null, 'One area for each gem, unhindered.'),
};
