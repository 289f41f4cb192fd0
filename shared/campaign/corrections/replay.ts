import { readDice } from '../../engine/fit.ts';
import { same, type Frozen } from '../../engine/json.ts';
import type { Answerer } from '../../engine/play.ts';
import type { Answers } from '../../engine/question.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Books, Happening } from '../books.ts';
import type { Run } from '../documents.ts';
import type { Entry } from '../journal.ts';
import { attemptStep, closeStep, freshRolls } from '../runs.ts';
import { asked } from '../views/run.ts';
import type { Replayed } from './plan.ts';

/** A choice once made stands, even if the corrected past could not have afforded it. */
const KEPT = 'Kept through a correction';

export const slotOf = (run: Pick<Run, 'id' | 'pass'>, key: string) =>
  `${run.id} ${run.pass} ${key}`;

export interface Replay extends Replayed {
  run: Frozen<Run>;
  done: boolean;
  /** The keys of the old answers that still count. */
  kept: string[];
  /** What to journal, if the step differs. */
  happening: Happening;
}

function corrector(run: Frozen<Run>, corrected: Answers): Answerer {
  return (open) =>
    open.map(({ key, input, preset }) => {
      const given = corrected[slotOf(run, key)];
      const value = given ? given.value : preset;
      if (value === undefined) return undefined;
      const read =
        input.kind === 'dice' && typeof value === 'string' ? readDice(input, value) : value;
      return { value: read, source: given?.source ?? 'typed', override: KEPT };
    });
}

/**
 * Plays a run's open step in a sandbox. Corrected answers come first, then the old entry's that
 * still fit, then presets. If that finishes the step, the sandbox takes it.
 */
export function replayStep(
  sandbox: Books,
  open: Frozen<Run>,
  old: Entry | null,
  corrected: Answers,
): Replay {
  const answers = Object.fromEntries(
    Object.entries(old?.answers ?? {})
      .filter(([key]) => !corrected[slotOf(open, key)])
      .map(([key, answer]) => [key, { ...answer, override: KEPT }]),
  );
  const run = { ...open, answers };
  let attempt;
  try {
    attempt = attemptStep(sandbox, run, corrector(run, corrected));
  } catch (error) {
    if (!(error instanceof Refusal) || !error.field) throw error;
    throw new Refusal(error.message, { field: slotOf(run, error.field) });
  }
  const { step, progress, draft, lines } = attempt;
  const { answered } = progress;
  const done = progress.status === 'done';
  const fields = new Set([
    ...answered.map(({ field }) => field),
    ...(done ? [] : progress.screen.fields),
  ]);
  const roster = sandbox.get(`roster/${run.warband}`, draft);
  const kept = answered.filter(({ fresh }) => !fresh).map(({ field }) => field.key);
  const about = {
    title: step.title,
    warbands: [run.warband],
    run: run.id,
    step: step.id,
    pass: run.pass,
  };
  const replay: Replay = {
    warband: run.warband,
    title: step.title,
    entry: old?.seq ?? null,
    differs:
      !done ||
      !same(lines, old?.lines ?? []) ||
      kept.length !== answered.length ||
      kept.length !== Object.keys(old?.answers ?? {}).length,
    questions: [...fields].map((field) => ({
      ...asked(field, attempt, roster),
      slot: slotOf(run, field.key),
    })),
    lines,
    run,
    done,
    kept,
    happening: { kind: 'correction', ...about, lines, rolls: freshRolls(sandbox, run, attempt) },
  };
  if (done) {
    closeStep(sandbox, run, attempt);
    sandbox.record({ kind: 'step', ...about }, draft);
  }
  return replay;
}
