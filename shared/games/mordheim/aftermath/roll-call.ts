import { living } from '../../../engine/roster.ts';
import { inTheCold } from '../camp/beds.ts';
import { settleRaid } from '../camp/raid.ts';
import { openAccount } from '../purse.ts';
import { fit, isHero, isPerson } from '../roster.ts';
import type { Context, Step } from '../shapes.ts';

/** Those who fought and are still on the roster, each with what the battle form says of them. */
export function fielded({ roster, battle }: Context) {
  const all = [];
  for (const fighter of living(roster)) {
    const marks = battle.own.fighters[fighter.id];
    if (marks) all.push({ fighter, marks });
  }
  return all;
}

/** Some finds last only until the warband has met a certain kind of enemy. */
function endFeuds({ roster, rules, battle }: Context): void {
  const met = (type: string) =>
    battle.opponents.some(({ figures }) => figures.type === rules.warbands[type]?.name);
  roster.boons = roster.boons.filter((id) => !rules.boons[id]?.until?.some(met));
}

/** Notes who stayed behind, before absences are cleared and the dead are counted. */
export const rollCall: Step = {
  id: 'roll-call',
  title: 'Roll call',
  *play(context) {
    const { roster, memo, battle, say } = context;
    openAccount(roster, battle.id);
    memo.cold = inTheCold(context);
    memo.idle = {};
    const searchers = living(roster)
      .filter((hero) => isHero(hero) && !hero.misses && !battle.own.fighters[hero.id]?.out)
      .map(({ id }) => id);
    roster.market = { searchers, haggled: false };
    endFeuds(context);
    for (const fighter of living(roster)) {
      const marks = battle.own.fighters[fighter.id];
      const idle = fit(fighter) - (marks ? fighter.count - marks.behind : 0);
      if (idle > 0 && isPerson(fighter)) memo.idle[fighter.id] = idle;
      if (fighter.misses === 1) say(`${fighter.name} is fit again.`, { subject: fighter.id });
      fighter.misses = Math.max(0, fighter.misses - 1);
      fighter.sick = fighter.farming = 0;
    }
    roster.battles++;
    roster.woundsRolled = false;
    yield* settleRaid(context);
  },
};
