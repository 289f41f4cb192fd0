import type { Profile, Rules, Stats } from './schema.ts';
import { line } from './stats.ts';

const of =
  (...keywords: string[]) =>
  (
    name: string,
    points: number,
    stats: Stats,
    wargear: string[],
    options: Record<string, number> = {},
    abilities: string[] = [],
  ): Profile => ({
    name,
    points,
    keywords,
    stats,
    wargear,
    options: Object.entries(options).map(([item, points]) => ({ item, points })),
    abilities,
  });

const [gondor, rohan] = [of('Man', 'Gondor'), of('Man', 'Rohan')];
const [orc, uruk] = [of('Orc', 'Mordor'), of('Uruk-hai', 'Mordor')];
const numenorean = of('Man', 'Mordor');

const LIGHT = ['armour', 'sword'];
const HEAVY = ['heavy-armour', 'sword'];

/** Banners and war horns are left out of the options, as the Armoury sells neither. */
export const profiles: Rules['profiles'] = {
  'warrior-of-minas-tirith': gondor(
    'Warrior of Minas Tirith',
    7,
    line(6, 3, 4, 3, 5, 1, 1, 3),
    HEAVY,
    { shield: 1, spear: 1, bow: 1 },
    ['shieldwall'],
  ),
  'knight-of-minas-tirith': gondor(
    'Knight of Minas Tirith',
    13,
    line(6, 3, 4, 3, 5, 1, 1, 3),
    [...HEAVY, 'lance', 'horse'],
    { shield: 1 },
    ['shieldwall'],
  ),
  'ranger-of-gondor': gondor(
    'Ranger of Gondor',
    8,
    line(6, 4, 3, 3, 4, 1, 1, 3),
    [...LIGHT, 'bow'],
    { spear: 1 },
  ),
  'citadel-guard': {
    ...gondor('Citadel Guard', 9, line(6, 4, 4, 3, 5, 1, 1, 3), [...HEAVY, 'spear']),
    options: [
      { item: 'longbow', points: 1, replaces: 'spear' },
      { item: 'horse', points: 7 },
    ],
    abilities: ['bodyguard'],
  },
  'fountain-court-guard': gondor(
    'Guard of the Fountain Court',
    10,
    line(6, 4, 4, 3, 6, 1, 1, 3),
    ['heavy-armour', 'dagger', 'spear'],
    { shield: 1 },
    ['bodyguard'],
  ),
  'osgiliath-veteran': gondor(
    'Osgiliath Veteran',
    8,
    line(6, 3, 4, 3, 5, 1, 1, 4),
    HEAVY,
    { shield: 1, spear: 1, bow: 1 },
    ['loyal-to-the-captains'],
  ),

  'warrior-of-rohan': rohan('Warrior of Rohan', 6, line(6, 3, 4, 3, 4, 1, 1, 3), LIGHT, {
    shield: 1,
    'throwing-spears': 2,
    bow: 1,
  }),
  'rider-of-rohan': rohan(
    'Rider of Rohan',
    14,
    line(6, 3, 4, 3, 5, 1, 1, 3),
    [...LIGHT, 'shield', 'bow', 'horse'],
    { 'throwing-spears': 2 },
    ['expert-rider'],
  ),
  'rohan-royal-guard': rohan(
    'Rohan Royal Guard',
    10,
    line(6, 4, 4, 3, 6, 1, 1, 3),
    [...HEAVY, 'shield'],
    { horse: 5, 'throwing-spears': 2 },
    ['bodyguard', 'expert-rider'],
  ),
  'rohan-outrider': rohan(
    'Rohan Outrider',
    8,
    line(6, 3, 3, 3, 4, 1, 1, 3),
    [...LIGHT, 'bow'],
    { horse: 5 },
    ['expert-rider', 'vanguard'],
  ),
  'son-of-eorl': rohan(
    'Son of Eorl',
    20,
    line(6, 4, 4, 4, 6, 1, 1, 4),
    ['heavy-armour', 'axe', 'shield', 'armoured-horse'],
    {},
    ['expert-rider'],
  ),

  'mordor-orc': orc('Mordor Orc', 5, line(6, 3, 5, 3, 4, 1, 1, 2), LIGHT, {
    shield: 1,
    spear: 1,
    'two-handed-weapon': 1,
    'orc-bow': 1,
  }),
  'morannon-orc': orc('Morannon Orc', 7, line(6, 3, 5, 4, 5, 1, 1, 2), HEAVY, {
    shield: 1,
    spear: 1,
  }),
  'orc-tracker': orc('Orc Tracker', 5, line(6, 3, 4, 3, 3, 1, 1, 2), ['dagger', 'orc-bow'], {
    warg: 7,
  }),
  'warg-rider': orc('Warg Rider', 11, line(6, 3, 5, 3, 4, 1, 1, 2), [...LIGHT, 'warg'], {
    shield: 1,
    'throwing-spears': 1,
    'orc-bow': 1,
  }),
  'morgul-stalker': orc('Morgul Stalker', 10, line(6, 3, 5, 4, 4, 2, 1, 3), LIGHT, {}, [
    'stalk-unseen',
  ]),
  'mordor-uruk-hai': uruk('Mordor Uruk-hai', 8, line(6, 4, 4, 4, 4, 1, 1, 3), LIGHT, {
    shield: 1,
    'two-handed-weapon': 1,
    'orc-bow': 1,
  }),
  'black-guard': uruk('Black Guard of Barad-dûr', 12, line(6, 4, 4, 5, 6, 1, 1, 3), [
    ...HEAVY,
    'shield',
  ]),
  'black-numenorean': numenorean(
    'Black Númenórean',
    9,
    line(6, 4, 4, 3, 6, 1, 1, 4),
    [...HEAVY, 'shield'],
    {},
    ['terror'],
  ),
  'morgul-knight': numenorean(
    'Morgul Knight',
    18,
    line(6, 4, 4, 3, 6, 1, 1, 4),
    [...HEAVY, 'shield', 'lance', 'armoured-horse'],
    {},
    ['terror'],
  ),
  'giant-spider': of('Spider')('Giant Spider', 20, line(10, 4, 6, 5, 3, 2, 2, 3), [], {}, [
    'poisoned-fangs',
    'swift-movement',
    'terror',
  ]),
};
