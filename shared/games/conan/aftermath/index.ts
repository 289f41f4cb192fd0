import { campfire } from '../campfire.ts';
import type { Sequence } from '../shapes.ts';
import { advances } from './advances.ts';
import { allies } from './allies.ts';
import { experience } from './experience.ts';
import { loot } from './loot.ts';
import { wounds } from './wounds.ts';

export const aftermath: Sequence = {
  title: 'After the scenario',
  when: 'after',
  steps: [
    wounds,
    loot,
    experience,
    advances,
    allies,
    { id: 'party', title: 'Retirement and new heroes', play: campfire },
  ],
};
