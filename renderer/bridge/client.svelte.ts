import type { Failure, Revision } from '#shared/contract/envelope.ts';
import type { CallName, InputOf, OutputOf } from '#shared/contract/index.ts';
import { untrack } from 'svelte';
import { send } from './transport.ts';

/** A call that the service refused. Left uncaught, the frame shows its sentence. */
export class CallFailed extends Error implements Failure {
  readonly code: string;
  readonly field: string | undefined;

  constructor({ code, message, field }: Failure) {
    super(message);
    this.code = code;
    this.field = field;
  }
}

let revision = $state.raw<Revision | null>(null);
/** Counts the revisions after the first, whose own answer is up to date. */
let changes = $state(0);
let heard = false;
const followChanges = () => changes;

/** The open campaign and its last entry. Every query reads again when this changes. */
export function currentRevision(): Revision | null {
  return revision;
}

function notice(seen: Revision | null): void {
  if (seen?.campaign !== revision?.campaign || (seen?.seq ?? 0) > (revision?.seq ?? 0)) {
    revision = seen;
    if (heard) changes++;
  }
  heard = true;
}

export async function call<Name extends CallName>(
  name: Name,
  input: InputOf<Name>,
): Promise<OutputOf<Name>> {
  const response = await send({
    call: name,
    // A `$state` proxy cannot cross IPC.
    input: $state.snapshot(input as unknown),
    id: crypto.randomUUID(),
    expects: untrack(() => revision),
  });
  notice(response.revision);
  if (!response.ok) throw new CallFailed(response.error);
  return response.value as OutputOf<Name>;
}

export interface Query<T> {
  /** The last answer, which stays while a newer one is on its way. */
  readonly value: T | undefined;
  readonly error: CallFailed | undefined;
  /** A newer answer is on its way. */
  readonly pending: boolean;
}

/** A read that follows its input and the campaign. An input of null reads nothing. */
export function query<Name extends CallName>(
  name: Name,
  input: () => InputOf<Name> | null,
): Query<OutputOf<Name>> {
  let value = $state.raw<OutputOf<Name>>();
  let error = $state.raw<CallFailed>();
  let pending = $state(true);

  $effect.pre(() => {
    followChanges();
    const wanted = input();
    pending = wanted !== null;
    if (wanted === null) {
      value = error = undefined;
      return;
    }
    let current = true;
    const settle = (answer?: OutputOf<Name>, failure?: CallFailed) => {
      if (current) [value, error, pending] = [answer, failure, false];
    };
    call(name, wanted).then(settle, (failure: unknown) => {
      if (!(failure instanceof CallFailed)) throw failure;
      settle(undefined, failure);
    });
    return () => {
      current = false;
    };
  });

  return {
    get value() {
      return value;
    },
    get error() {
      return error;
    },
    get pending() {
      return pending;
    },
  };
}
