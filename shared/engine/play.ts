import type { Field, Flow, Screen } from './ask.ts';
import { misfit, type Misfit } from './fit.ts';
import type { Answer, Answers } from './question.ts';
import { Refusal } from './refusal.ts';

type Offer = readonly (Answer | undefined)[];

/**
 * Gives answers for a screen: a player's, the app's dice or a simulation's. It gets the fields that
 * have no fitting answer yet, and answers them in that order or leaves them open. `fits` says whether
 * an offer would settle the screen. It is shown a held screen too, so that it can refuse what was
 * meant for it.
 */
export type Answerer = (
  open: readonly Field<unknown>[],
  screen: Screen,
  fits: (offer: Offer) => boolean,
) => Offer;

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
    for (const one of given) answered.push(one);
    if (!values) return { status: 'asking', screen, answered };
    turn = flow.next(values);
  }
  return { status: 'done', result: turn.value, answered };
}

/** What comes of an offer. It has `values` only if the screen is settled. */
interface Verdict {
  offer: Offer;
  given: Answered[];
  values: unknown[] | null;
  fault: Misfit | null;
  /** The key of the field at fault. None is, where the answers do not go together. */
  at: string | undefined;
}

function answerScreen(screen: Screen, saved: Answers | null, answerer: Answerer): Verdict {
  const old =
    saved &&
    screen.fields.map((field) => {
      const answer = saved[field.key];
      return answer && !faultIn(field, answer) ? answer : undefined;
    });
  const open = old ? screen.fields.filter((_, index) => !old[index]) : screen.fields;
  let last: Verdict | undefined;
  const fits = (offer: Offer) => (last = judge(screen, old, offer)).values !== null;
  const offer = open.length || screen.waiting ? answerer(open, screen, fits) : [];
  const verdict = last?.offer === offer ? last : judge(screen, old, offer);
  const { given, fault, at } = verdict;
  if (!fault) return verdict;
  const choices = given.filter(({ field }) => field.input.kind !== 'dice');
  if (at !== undefined || choices.every(({ fresh }) => fresh)) throw refusalOf(fault, at);
  // An edit has made saved choices clash, so they are asked again. The dice stand.
  const dice = Object.entries(saved ?? {}).filter(
    ([key]) => !choices.some((c) => c.field.key === key),
  );
  return answerScreen(screen, Object.fromEntries(dice), answerer);
}

function judge({ fields, objection, waiting }: Screen, old: Offer | null, offer: Offer): Verdict {
  const given: Answered[] = [];
  const verdict: Verdict = { offer, given, values: null, fault: null, at: undefined };
  let index = 0;
  let next = 0;
  let isOverridden = false;
  for (const field of fields) {
    const kept = old?.[index++];
    const answer = kept ?? offer[next++];
    if (!answer) continue;
    const fault = kept ? null : faultIn(field, answer);
    if (fault) return { ...verdict, fault, at: field.key };
    given.push({ field, answer, fresh: !kept });
    isOverridden ||= Boolean(answer.override);
  }
  if (waiting || given.length < fields.length) return verdict;
  const values = given.map(({ field, answer }) => field.read(answer.value));
  const reason = isOverridden ? null : objection?.(values);
  if (reason) verdict.fault = { reason, overridable: true };
  else verdict.values = values;
  return verdict;
}

function faultIn(field: Field<unknown>, answer: Answer): Misfit | null {
  const fault = misfit(field.input, answer.value);
  if (fault && !(fault.overridable && answer.override)) return fault;
  const reason = field.refuse?.(answer.value);
  return reason ? { reason, overridable: false } : null;
}

function refusalOf({ reason, overridable }: Misfit, field?: string): Refusal {
  return new Refusal(reason, { code: overridable ? 'against-rules' : 'refused', field });
}
