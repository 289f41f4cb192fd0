import { living } from '../../../engine/roster.ts';
import { inTheCold } from '../camp/beds.ts';
import { settleRaid } from '../camp/raid.ts';
import { openAccount } from '../purse.ts';
import { fit, isPerson } from '../roster.ts';
import type { Context, Step } from '../shapes.ts';

/** Those who fought and are still on the roster, each with what the battle form says of them. */
export function fielded({ roster, battle }: Context) {
  return living(roster).flatMap((fighter) => {
    const marks = battle.own.fighters[fighter.id];
    return marks ? [{ fighter, marks }] : [];
  });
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
    for (const fighter of living(roster)) {
      const marks = battle.own.fighters[fighter.id];
      const idle = fit(fighter) - (marks ? fighter.count - marks.behind : 0);
      if (idle > 0 && isPerson(fighter)) memo.idle[fighter.id] = idle;
      if (fighter.misses === 1) say(`${fighter.name} is fit again.`, { subject: fighter.id });
      Object.assign(fighter, { misses: Math.max(0, fighter.misses - 1), sick: 0, farming: 0 });
    }
    roster.battles++;
    roster.woundsRolled = false;
    roster.market = { veterans: 0, searchers: [], haggled: false };
    yield* settleRaid(context);
  },
};
