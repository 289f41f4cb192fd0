import { heroes } from './heroes.ts';
import type { Rules } from './schema.ts';
import { spells } from './spells.ts';

export const rules: Rules = {
  switches: { woundsReplace: false },
  dice: {
    yellow: { faces: [0, 0, 0, 1, 1, 2], confirmed: true },
    orange: { faces: [0, 0, 1, 1, 2, 2], confirmed: true },
    red: { faces: [0, 1, 1, 2, 2, 3], confirmed: false },
  },
  wounds: {
    hitsPerWound: 3,
    bands: [
      { from: 7, die: 'yellow' },
      { from: 5, die: 'orange' },
      { from: 0, die: 'red' },
    ],
  },
  recovery: {
    gemsPerDie: 3,
    hitsPerGem: 3,
    bands: [
      { from: 1, die: 'red' },
      { from: 3, die: 'orange' },
      { from: 5, die: 'yellow' },
    ],
  },
  experience: { kill: 1, victory: 1, step: 10, mostGems: 15, mostExertion: 5, magicFrom: 30 },
  picking: [{ draws: [0, 3, 1] }, { draws: [0, 3, 3] }, { draws: [0, 0, 3] }, { draws: [0, 0, 0] }],
  heroes,
  spells,
};
