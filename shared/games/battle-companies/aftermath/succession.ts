import { ask, type Flow } from '../../../engine/ask.ts';
import { choose, optionsOf, pickMany } from '../../../engine/choices.ts';
import { lookUp } from '../../../engine/records.ts';
import { members, type Fighter } from '../roster.ts';
import type { Context, Step } from '../shapes.ts';

/** The company's own models of a rank, the most experienced first. */
function ranked({ roster }: Context, rank: Fighter['rank']): Fighter[] {
  return members(roster)
    .filter((fighter) => fighter.rank === rank && !fighter.hire)
    .sort((a, b) => b.experience - a.experience);
}

const candidates = (heroes: readonly Fighter[]) =>
  optionsOf(heroes, ({ profile, experience }) => ({ detail: `${profile.name}, ${experience} XP` }));

function appoint({ roster, say }: Context, id: string, rank: 'leader' | 'sergeant'): void {
  const hero = lookUp(roster.fighters, id, 'model');
  hero.rank = rank;
  const role = rank === 'leader' ? 'now leads the company' : 'is made a sergeant';
  say(`${hero.name} ${role}.`, { subject: id, event: 'advance' });
}

function* replaceLeader(context: Context): Flow {
  const sergeants = ranked(context, 'sergeant');
  const heirs = sergeants.length ? sergeants : ranked(context, 'hero');
  const preset = heirs[0]?.id;
  if (!preset) {
    context.say('No hero is left to lead the company.');
    return;
  }
  const about = { preset, ruling: 'succession' };
  appoint(context, yield* choose('leader', 'The new leader', candidates(heirs), about), 'leader');
}

export const succession: Step = {
  id: 'succession',
  title: 'Leader and sergeants',
  *play(context) {
    if (ranked(context, 'leader').length === 0) yield* replaceLeader(context);
    const max = context.rules.heroes.sergeants - ranked(context, 'sergeant').length;
    const heroes = ranked(context, 'hero');
    if (max <= 0 || heroes.length === 0) return;
    const preset = heroes.slice(0, max).map(({ id }) => id);
    const label = 'Who becomes a sergeant?';
    for (const id of yield* ask(
      pickMany('sergeants', label, candidates(heroes), { max, preset }),
    )) {
      appoint(context, id, 'sergeant');
    }
  },
};
