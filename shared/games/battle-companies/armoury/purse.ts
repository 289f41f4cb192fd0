import { hireOf } from '../profile.ts';
import type { Model } from '../roster.ts';
import type { State } from '../shapes.ts';

export function whyTooDear({ roster }: State, cost: number): string | undefined {
  return cost > Math.max(0, roster.influence)
    ? `It costs ${cost} Influence, and the company has ${roster.influence}.`
    : undefined;
}

export function upkeepOf({ rules }: State, model: Model): number {
  return hireOf(rules, model)?.upkeep ?? 0;
}
