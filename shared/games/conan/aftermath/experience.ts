import { arithmetic, total } from '../../../engine/figure.ts';
import { gemsOf, heroesOf } from '../roster.ts';
import type { Step } from '../shapes.ts';

export const experience: Step = {
  id: 'experience',
  title: 'XP',
  play({ roster, rules, battle, say }) {
    const { result, fighters, details } = battle.own;
    const scenario = details.scenario || 'the scenario';
    if (result === 'win') roster.victories += 1;
    if (result === 'loss') roster.defeats += 1;
    const outcome = { win: 'The Overlord loses', loss: 'The Overlord wins', draw: 'Nobody wins' }[
      result
    ];
    say(`${outcome} ${scenario}.`, { event: details.scenario ? 'quest' : undefined });
    roster.next = null;

    for (const hero of heroesOf(roster)) {
      Object.assign(hero, { sittingOut: false, equipped: null });
      const marks = fighters[hero.id];
      if (!marks) continue;
      const standing = !marks.out && marks.wounds < gemsOf(hero).value;
      const { value, because } = total('XP', [
        { label: 'killing blows', amount: marks.kills * rules.experience.kill },
        { label: 'victory', amount: result === 'win' && standing ? rules.experience.victory : 0 },
        { label: 'scenario', amount: marks.bonus + details.bonus },
      ]);
      hero.xp += value;
      hero.kills += marks.kills;
      hero.scenarios += 1;
      const earned = value ? `reaches ${hero.xp} XP: ${arithmetic(because)}` : 'earns no XP';
      say(`${hero.name} ${earned}.`, { subject: hero.id });
    }
    return undefined;
  },
};
