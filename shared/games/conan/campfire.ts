import { ask, type Flow } from '../../engine/ask.ts';
import { menu, optionsOf, pickMany } from '../../engine/choices.ts';
import { chance } from '../../engine/random.ts';
import type { StepResult } from '../../engine/step.ts';
import { advancing, chooseAdvances } from './aftermath/advances.ts';
import { abandon, carriers, swap } from './equipment.ts';
import { addAlly, addHeroes } from './joining.ts';
import { brokenDown, retireHeroes } from './retirement.ts';
import { alliesOf, heroesOf } from './roster.ts';
import type { Context } from './shapes.ts';

function* partWays({ roster, round, say }: Context): Flow {
  const allies = alliesOf(roster);
  const ids = yield* ask(pickMany('part', 'Who does the story take elsewhere?', optionsOf(allies)));
  for (const ally of allies.filter(({ id }) => ids.includes(id))) {
    Object.assign(ally, { status: 'gone', fate: `Parted ways in round ${round}` });
    say(`${ally.name} leaves the party.`, { subject: ally.id, event: 'departure' });
  }
}

/** What the party may do between scenarios. `appeal` is a simulated party's chance of doing it. */
function businessOf(context: Context) {
  const heroes = heroesOf(context.roster);
  const allies = alliesOf(context.roster).length;
  const laden = carriers(context).length;
  return [
    {
      id: 'advance',
      label: 'Choose an advance',
      open: advancing(context).length > 0,
      appeal: 100,
      play: chooseAdvances,
    },
    { id: 'swap', label: 'Swap equipment', open: laden > 1, play: swap },
    { id: 'abandon', label: 'Abandon equipment', open: laden > 0, play: abandon },
    {
      id: 'retire',
      label: 'Retire a hero',
      open: heroes.length > 0,
      appeal: heroes.some(brokenDown) ? 100 : 0,
      play: retireHeroes,
    },
    {
      id: 'hero',
      label: 'Bring in a new hero',
      open: true,
      appeal: heroes.length < 4 ? 100 : 0,
      play: () => addHeroes(context, false),
    },
    { id: 'ally', label: 'Add an ally', open: true, appeal: allies < 2 ? 12 : 0, play: addAlly },
    { id: 'part', label: 'Part with an ally', open: allies > 0, play: partWays },
  ].filter(({ open }) => open);
}

export function* campfire(context: Context): Flow<StepResult> {
  const business = businessOf(context);
  const options = [
    ...business.map(({ id, label }) => ({ id, label })),
    { id: 'done', label: 'Done' },
  ];
  const choice = yield* ask(
    menu('campfire', 'Does the party change anything?', options, {
      preset: 'done',
      auto: (random) =>
        business.find(({ appeal }) => appeal && chance(random, appeal))?.id ?? 'done',
    }),
  );
  const chosen = business.find(({ id }) => id === choice);
  if (!chosen) return undefined;
  yield* chosen.play(context);
  return 'again';
}
