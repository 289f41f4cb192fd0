import { askEach } from '../../../engine/ask.ts';
import { roll } from '../../../engine/rolls.ts';
import { counted } from '../../../engine/words.ts';
import { bandsOf, caveat, colourFor, handful } from '../dice.ts';
import { gemsOf, heroesOf, type Hero } from '../roster.ts';
import type { Step } from '../shapes.ts';

export const wounds: Step = {
  id: 'wounds',
  title: 'Wounds',
  *play({ roster, rules, battle, say }) {
    const { hitsPerWound, bands } = rules.wounds;
    const inZone = (hero: Hero) => {
      const marks = battle.own.fighters[hero.id];
      return marks?.out ? gemsOf(hero).value : (marks?.wounds ?? 0);
    };
    const after = (hero: Hero, fresh: number) =>
      Math.min(gemsOf(hero).value, fresh + (rules.switches.woundsReplace ? 0 : hero.wounds));
    const heroes = heroesOf(roster).filter(({ id }) => battle.own.fighters[id]);

    const rolled = new Map(
      yield* askEach(heroes.filter(inZone), (hero) => {
        const left = Math.max(0, gemsOf(hero).value - inZone(hero));
        const dice = handful(rules, [inZone(hero), colourFor(bands, left)]);
        return roll(`wounds/${hero.id}`, 'Wounds', dice, {
          subject: hero.id,
          table: 'wounds',
          allowTotal: true,
          ruling: left === 0 ? 'fallen' : left === 4 ? 'four-gems' : 'stacking',
          note: `${inZone(hero)} in the Wound Zone, ${left} left.${hero === heroes.find(inZone) ? ' Type each die’s hits, or their total.' : ''}${caveat(rules, dice)}`,
          outcomes: bandsOf(dice, hitsPerWound, (count) => ({
            name: counted(count, 'wound'),
            text: `Starts the next scenario with ${counted(after(hero, count), 'wound')}.`,
          })),
        });
      }),
    );
    for (const hero of heroes) {
      const fresh = Math.floor((rolled.get(hero)?.total ?? 0) / hitsPerWound);
      hero.wounds = after(hero, fresh);
      const what = fresh ? `takes ${counted(fresh, 'lasting wound')}` : 'takes no lasting wound';
      say(
        `${hero.name} ${what}${hero.wounds === fresh ? '' : `, and carries ${hero.wounds} in all`}.`,
        {
          subject: hero.id,
          event: fresh ? 'injury' : undefined,
        },
      );
    }
  },
};
