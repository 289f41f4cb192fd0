import { ask, type Flow } from '../../../engine/ask.ts';
import { menu } from '../../../engine/choices.ts';
import { arithmetic } from '../../../engine/figure.ts';
import type { Option } from '../../../engine/question.ts';
import type { StepResult } from '../../../engine/step.ts';
import { counted } from '../../../engine/words.ts';
import { findLeader, settleSuccession } from '../leadership.ts';
import { leaderOf } from '../roster.ts';
import type { Context } from '../shapes.ts';
import { reputationOf } from '../standing.ts';
import { dismiss, recruit, recruitNewType, wantedTypes } from './adding-and-removing-fighters.ts';
import { borne, discardArtefacts, swapArtefacts } from './managing-artefacts.ts';
import {
  perishablesOwed,
  perishRolls,
  recoveriesOwed,
  recoveryRolls,
} from './recovery-and-perish-rolls.ts';

const ACTIONS = {
  recovery: recoveryRolls,
  perish: perishRolls,
  recruit,
  new: recruitNewType,
  dismiss,
  swap: swapArtefacts,
  discard: discardArtefacts,
};

function optionsFor(context: Context): Option<keyof typeof ACTIONS | 'done'>[] {
  const [injuries, perishables] = [recoveriesOwed(context).length, perishablesOwed(context).length];
  const hasArtefacts = borne(context).length > 0;
  const all = [
    injuries > 0 &&
      ({ id: 'recovery', label: `Make ${counted(injuries, 'recovery roll')}` } as const),
    perishables > 0 &&
      ({ id: 'perish', label: `Make ${counted(perishables, 'perish roll')}` } as const),
    { id: 'recruit', label: 'Recruit' } as const,
    { id: 'new', label: 'Recruit a new type' } as const,
    { id: 'dismiss', label: 'Dismiss' } as const,
    hasArtefacts && ({ id: 'swap', label: 'Swap artefacts' } as const),
    hasArtefacts && ({ id: 'discard', label: 'Discard or sell' } as const),
    { id: 'done', label: 'Done' } as const,
  ];
  return all.filter((option) => option !== false);
}

export function* manageYourWarband(context: Context): Flow<StepResult> {
  const { roster, memo, say } = context;
  yield* settleSuccession(context);
  if (!leaderOf(roster)) {
    yield* findLeader(context);
    return 'again';
  }
  const allowed = memo.ally ? 'one hero, ally or thrall' : 'its monster';
  const action = yield* ask(
    menu('manage', `${roster.glory} glory to spend`, optionsFor(context), {
      note:
        memo.ally || memo.monster !== null
          ? `The quest lets you recruit ${allowed}, in this step only.`
          : undefined,
      ruling: 'managing',
      preset: 'done',
      auto: () => (wantedTypes(context).length ? 'recruit' : 'done'),
    }),
  );
  if (action !== 'done') {
    yield* ACTIONS[action](context);
    return 'again';
  }
  yield* recoveryRolls(context);
  yield* perishRolls(context);
  const { value, because } = reputationOf(context);
  roster.reputation = value;
  say(`Reputation is ${value} (${arithmetic(because)}).`);
  return undefined;
}
