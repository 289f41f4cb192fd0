import { arithmetic, total, type Total } from '../../../engine/figure.ts';
import { living } from '../../../engine/roster.ts';
import { isHero, type Fighter } from '../roster.ts';
import type { Context, Shapes, Step } from '../shapes.ts';
import { advanceHeroes } from './hero-progression.ts';
import { advanceWarriors } from './warrior-progression.ts';

function earnedBy({ rules, battle }: Context, fighter: Fighter, marks: Shapes['marks']): Total {
  const { played, heroWound, heroWin, warriorWound } = rules.experience;
  const hero = isHero(fighter);
  const wounds = hero ? marks.wounds * heroWound : Math.min(marks.wounds, 1) * warriorWound;
  return total('Experience', [
    { label: 'Took part', amount: played },
    { label: 'Wounds caused', amount: wounds },
    { label: 'Won', amount: hero && battle.own.result === 'win' ? heroWin : 0 },
    { label: 'Scenario', amount: marks.experience },
  ]);
}

/** Adds the experience, and gives the number of Progression rolls that it brings. */
function award(context: Context, fighter: Fighter): number {
  const marks = context.battle.own.fighters[fighter.id];
  const { perRoll, most } = context.rules.experience;
  const before = fighter.experience;
  if (!marks || fighter.hire || before >= most) return 0;
  const { value, because } = earnedBy(context, fighter, marks);
  const now = (fighter.experience = Math.min(most, before + value));
  const capped = now < before + value ? ', the most there can be' : '';
  context.say(`${fighter.name} has ${now} XP${capped}: ${arithmetic(because)}.`, {
    subject: fighter.id,
  });
  return Math.floor(now / perRoll) - Math.floor(before / perRoll);
}

export const experience: Step = {
  id: 'experience',
  title: 'Experience',
  *play(context) {
    const owed = living(context.roster).map((fighter) => ({
      fighter,
      hero: isHero(fighter),
      rolls: award(context, fighter),
    }));
    for (let turn = 1; owed.some(({ rolls }) => rolls >= turn); turn++) {
      const due = (heroes: boolean) =>
        owed
          .filter(({ fighter, hero, rolls }) => rolls >= turn && hero === isHero(fighter))
          .flatMap(({ fighter, hero }) => (hero === heroes ? [fighter] : []));
      yield* advanceHeroes(context, due(true), turn);
      yield* advanceWarriors(context, due(false), turn);
    }
  },
};
