import type { Item } from './schema.ts';

type Modifiers = [melee: number, injury: number, pierce: number];

export const melee = (
  name: string,
  cost: number,
  hands: number,
  [melee, injury, pierce]: Modifiers,
  text = '',
): Item => ({ name, text, kind: 'melee', cost, hands, weapon: { melee, injury, pierce } });

export const ranged = (
  name: string,
  cost: number,
  [range, injury, pierce]: [number, number, number],
  text = '',
): Item => ({
  name,
  text,
  kind: 'ranged',
  cost,
  hands: 1,
  weapon: { range, melee: 0, injury, pierce },
});

export const guard = (name: string, kind: 'shield' | 'armour', cost: number, by: number): Item => ({
  name,
  kind,
  cost,
  text: `Defence is ${by} better.`,
  hands: kind === 'shield' ? 1 : 0,
  change: { stat: 'defence', by },
});

export const RELOAD = 'Never fires two turns running.';
const POWDER = `${RELOAD} A 1 misfires: an Injury Roll on the firer, and useless for the game.`;

export const equipment = {
  dagger: melee('Dagger', 2, 1, [0, 0, 0]),
  hammer: melee('Hammer', 5, 1, [0, 4, 0]),
  sword: melee('Sword', 5, 1, [0, 0, 3]),
  spear: { ...melee('Spear', 5, 1, [2, 0, 0]), pair: 'forbidden' },
  'great-hammer': melee('Great Hammer', 10, 2, [5, 7, 0]),
  'great-sword': melee('Great Sword', 10, 2, [5, 3, 3]),
  pike: melee('Pike', 10, 2, [7, 3, 0]),
  shield: guard('Shield', 'shield', 5, 4),
  'tower-shield': guard('Tower Shield', 'shield', 15, 6),
  'short-bow': { ...ranged('Short Bow', 5, [20, 0, 0]), light: true },
  bow: ranged('Bow', 10, [25, 0, 0]),
  'long-bow': ranged('Long Bow', 15, [30, 0, 0]),
  crossbow: ranged('Crossbow', 20, [30, 2, 0], RELOAD),
  pistol: {
    ...ranged('Pistol', 15, [10, 2, 3], `${POWDER} No penalty for moving. A pair has Advantage.`),
    light: true,
    pair: 'shares a slot',
  },
  rifle: ranged('Rifle', 25, [30, 2, 3], POWDER),
  blunderbuss: ranged(
    'Blunderbuss',
    30,
    [5, -2, 0],
    `${POWDER} Hits all within 1.5" of a point, cover or not.`,
  ),
  'light-armour': guard('Light Armour', 'armour', 10, 1),
  'heavy-armour': guard('Heavy Armour', 'armour', 20, 2),
} satisfies Record<string, Item>;
