import type { Equipment, Rules } from './schema.ts';

const sized =
  (size: Equipment['size']) =>
  (name: string, points: number, influence: number, text: string, more?: Partial<Equipment>) => ({
    name,
    text,
    size,
    points,
    influence,
    ...more,
  });
const [small, large] = [sized('Small'), sized('Large')];

const EVIL = { side: 'Evil' } as const;
const HERO = { heroOnly: true };
const ONE_GAME = { ...HERO, use: 'in battle' } as const;
const COURAGE = 'Once: +1 Courage for the company, for one game.';

export const equipment: Rules['equipment'] = {
  'arrow-poison': small('Arrow Poison', 1, 1, 'Shots re-roll 1s To Wound.', EVIL),
  backpack: large('Backpack', 2, 3, 'Holds three more Small items.', { holds: 3 }),
  'blade-poison': small('Blade Poison', 1, 1, 'Strikes re-roll 1s To Wound.', EVIL),
  'climbing-ropes': small('Climbing Ropes', 1, 1, '+1 to Climb; can be left for friends.'),
  'company-standard': large(
    'Company Standard',
    10,
    6,
    'Friends who see it re-roll failed Courage. −1 to the bearer’s Duels.',
  ),
  'concealing-cloak': small('Concealing Cloak', 3, 2, 'Gives Stalk Unseen.'),
  'dwarven-brew': large('Dwarven Brew', 2, 2, COURAGE, ONE_GAME),
  'elvish-waybread': small('Elvish Waybread', 3, 3, 'Once: Full Recovery with no injury roll.', {
    side: 'Good',
    use: 'on the bearer',
  }),
  'healing-herbs': small(
    'Healing Herbs',
    3,
    3,
    'Once, if the bearer is no casualty: +1 to all injury rolls.',
    { ...HERO, use: 'on the company', injuryBonus: 1 },
  ),
  'lucky-talisman': small('Lucky Talisman', 5, 4, 'Re-rolls failed Fate.', HERO),
  manacles: small('Manacles', 3, 2, 'In place of Strikes: Paralyses a Man-sized foe on 4+.'),
  map: small('Map', 3, 3, 'Redeploys D6 models before the first turn.', HERO),
  'rallying-horn': small(
    'Rallying Horn',
    5,
    5,
    'May add 1 on the Reinforcement chart; ±1 to arrivals in Secure the Area.',
    { reinforcementBonus: 1 },
  ),
  'scroll-of-courage': small('Scroll of Courage', 2, 2, COURAGE, ONE_GAME),
  'scroll-of-hidden-paths': small(
    'Scroll of Hidden Paths',
    2,
    4,
    'Once: D3 warriors arrive by any edge in turn 2.',
    ONE_GAME,
  ),
  'seeing-stone': small('Seeing Stone', 5, 6, 'Each turn, chooses Priority on a natural 6.', HERO),
  torch: small('Torch', 1, 1, 'Lights 6". In place of Strikes: Set Ablaze on a 6.'),
  'war-drum': large(
    'War Drum',
    10,
    3,
    'Friends within 12" gain 3" of Move (5" mounted) but cannot charge.',
    EVIL,
  ),
  whip: small('Whip', 2, 1, 'A throwing weapon: 2", Strength 1.', EVIL),
};
