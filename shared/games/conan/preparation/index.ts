import { campfire } from '../campfire.ts';
import type { Sequence } from '../shapes.ts';
import { recovery } from './recovery.ts';
import { scenario } from './scenario.ts';
import { spells, unequipped } from './spells.ts';

export const preparation: Sequence = {
  title: 'Before the scenario',
  when: 'before',
  due: ({ roster }) =>
    roster.next ? null : 'Recovery, equipment and spells come before the scenario.',
  steps: [
    scenario,
    recovery,
    { id: 'equipment', title: 'Equipment and allies', play: campfire },
    spells,
  ],
};

/** For a caster who joins after the party has prepared. */
export const lateSpells: Sequence = {
  title: 'Draw spells',
  when: 'before',
  due: ({ roster }) =>
    roster.next && unequipped(roster).length ? 'A new Spell Caster has spells to draw.' : null,
  steps: [spells],
};
