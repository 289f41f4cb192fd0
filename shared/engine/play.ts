import type { Field, Flow, Screen } from './ask.ts';
import { misfit, type Misfit } from './fit.ts';
import type { Answer, Answers } from './question.ts';
import { Refusal } from './refusal.ts';

/**
 * Gives answers for a screen: a player's, the app's dice or a simulation's. It gets the fields
 * that have no fitting answer yet, and answers them in that order or leaves them open. It is shown a held screen too,
 * so that it can refuse what was meant for it.
 */
export type Answerer = (
  open: readonly Field<unknown>[],
  screen: Screen,
) => readonly (Answer | undefined)[];

export interface Answered {
  field: Field<unknown>;
  answer: Answer;
  /** Given just now, and so not yet in the journal. */
  fresh: boolean;
}

export type Progress<T> = { answered: Answered[] } & (
  { status: 'asking'; screen: Screen } | { status: 'done'; result: T }
);

/**
 * Plays a flow from its start against today's state. Saved answers that still fit are reused, and
 * the rest are asked for. This one mechanism serves play, resuming, simulation and corrections.
 */
export function play<T>(flow: Flow<T>, saved: Answers, answerer: Answerer): Progress<T> {
  const answered: Answered[] = [];
  // Looking up a newly made key is slow, and most steps start with nothing saved.
  const earlier = Object.keys(saved).length ? saved : null;
  let turn = flow.next([]);
  while (!turn.done) {
    const screen = turn.value;
    const { given, values } = answerScreen(screen, earlier, answerer);
    answered.push(...given);
    if (!values) return { status: 'asking', screen, answered };
    turn = flow.next(values);
  }
  return { status: 'done', result: turn.value, answered };
}

function answerScreen(
  screen: Screen,
  saved: Answers | null,
  answerer: Answerer,
): { given: Answered[]; values?: unknown[] } {
  if (screen.waiting) {
    answerer([], screen);
    return { given: [] };
  }
  const old = screen.fields.map((field) => {
    const answer = saved?.[field.key];
    return answer && !faultIn(field, answer) ? answer : undefined;
  });
  const open = screen.fields.filter((_, index) => !old[index]);
  const offered = open.length ? answerer(open, screen) : [];

  const given: Answered[] = [];
  let next = 0;
  screen.fields.forEach((field, index) => {
    const answer = old[index] ?? offered[next++];
    if (!answer) return;
    const fault = old[index] ? null : faultIn(field, answer);
    if (fault) throw refusalOf(fault, field.key);
    given.push({ field, answer, fresh: !old[index] });
  });
  if (given.length < screen.fields.length) return { given };

  const values = given.map(({ field, answer }) => field.read(answer.value));
  const reason = given.some(({ answer }) => answer.override) ? null : screen.objection?.(values);
  if (!reason) return { given, values };
  const choices = given.filter(({ field }) => field.input.kind !== 'dice');
  if (choices.every(({ fresh }) => fresh)) throw refusalOf({ reason, overridable: true });
  // An edit has made saved choices clash, so they are asked again. The dice stand.
  const dice = Object.entries(saved ?? {}).filter(
    ([key]) => !choices.some((c) => c.field.key === key),
  );
  return answerScreen(screen, Object.fromEntries(dice), answerer);
}

export function faultIn(field: Field<unknown>, answer: Answer): Misfit | null {
  const fault = misfit(field.input, answer.value);
  if (fault && !(fault.overridable && answer.override)) return fault;
  const reason = field.refuse?.(answer.value);
  return reason ? { reason, overridable: false } : null;
}

function refusalOf({ reason, overridable }: Misfit, field?: string): Refusal {
  return new Refusal(reason, { code: overridable ? 'against-rules' : 'refused', field });
}
