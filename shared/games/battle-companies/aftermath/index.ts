import type { Sequence } from '../shapes.ts';
import { experience } from './experience.ts';
import { influence } from './influence.ts';
import { injuries } from './injuries.ts';
import { newRating } from './rating.ts';
import { spending } from './spending.ts';
import { succession } from './succession.ts';

export const aftermath: Sequence = {
  title: 'Aftermath',
  when: 'after',
  steps: [injuries, experience, succession, influence, spending, newRating],
};
