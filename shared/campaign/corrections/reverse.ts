import { Refusal } from '../../engine/refusal.ts';
import type { Patch } from '../../engine/patch.ts';
import type { Books } from '../books.ts';
import { splitId } from '../documents.ts';
import type { Entry, Flips } from '../journal.ts';
import { backwards, flipsOf, refuseTurningBack, warbandsIn } from '../undo.ts';
import { cancels, entryAt, isRunPatch, type Plan } from './plan.ts';

export function whyNotReverse(entry: Entry): string | null {
  if (entry.struck) return 'This has already been taken back.';
  if (entry.retold) return 'A correction has played this step again. Reverse that instead.';
  if (entry.kind === 'answer') return 'Redo the step to change one of its answers.';
  return entry.kind === 'setup' || entry.kind === 'migration' ? 'This cannot be reversed.' : null;
}

const standing = (entries: Entry[]) => entries.filter((entry) => !entry.struck && !cancels(entry));

function runsOpenedBy(entries: readonly Entry[]): string[] {
  const opening = entries
    .flatMap((entry) => entry.patches)
    .filter((patch) => isRunPatch(patch) && !patch.path.length && patch.after);
  return [...new Set(opening.map(({ doc }) => doc))];
}

/** A step, and whatever has been played of the runs that it queued. */
function withSequels(books: Books, step: Entry): Entry[] {
  const sequels = runsOpenedBy([step])
    .flatMap((doc) => standing(books.shelf.entries({ run: splitId(doc).id })))
    .flatMap((entry) => (entry.kind === 'step' ? withSequels(books, entry) : entry));
  return [step, ...sequels].sort((a, b) => a.seq - b.seq);
}

/** The entries that stand or fall with this one. */
function scopeOf(books: Books, entry: Entry): Entry[] {
  const { kind, battle, warbands, action } = entry;
  if (kind === 'step') return withSequels(books, entry);
  if (kind === 'battle') return standing(books.shelf.entries({ battle }));
  if (kind === 'correction') return books.shelf.entries({ action, struck: false });
  if (
    !entry.patches.some(
      ({ doc, path, after }) => doc.startsWith('warband/') && !path.length && after,
    )
  ) {
    return [entry];
  }
  const life = standing(books.shelf.entries({ warband: warbands[0], exceptKinds: ['print'] }));
  if (life.some((other) => other.warbands.length > 1 || other.kind === 'battle')) {
    throw new Refusal(
      'It has fought, or dealt with another. Reverse that first, or let it drop out.',
    );
  }
  return life;
}

/** A mark may be taken off only by reversing the last entry that touched it. */
function refuseOvertaken(books: Books, scope: readonly Entry[]): void {
  const own = new Set(
    scope.flatMap(({ flips }) => [...(flips?.entries ?? []), ...(flips?.retold ?? [])]),
  );
  const last = scope.at(-1)?.seq;
  const later = own.size
    ? books.shelf.entries({ after: last, struck: false, kinds: ['undo', 'correction'] })
    : [];
  const overtaker = later.find(({ flips }) =>
    [...(flips?.entries ?? []), ...(flips?.retold ?? [])].some((seq) => own.has(seq)),
  );
  if (overtaker && !scope.some(({ seq }) => overtaker.flips?.entries?.includes(seq))) {
    throw new Refusal(
      `“${overtaker.title}” has changed the same entries since. Reverse that first.`,
    );
  }
}

/** How far a run had got is no part of what it did. But a run still open goes with its opener. */
function takeBack(books: Books, scope: readonly Entry[]): Patch[] {
  const closings = runsOpenedBy(scope).flatMap((doc) => {
    const before = books.shelf.find(doc);
    return before ? [{ doc, path: [], before }] : [];
  });
  return [...backwards(scope).filter((patch) => !isRunPatch(patch)), ...closings];
}

function flipsFor(books: Books, entry: Entry, scope: readonly Entry[]): Flips {
  if (entry.kind === 'undo' || entry.kind === 'correction') return flipsOf(scope);
  const rolls = entry.kind === 'step' ? books.shelf.rolls({ run: entry.run }) : [];
  return {
    entries: scope.map(({ seq }) => seq),
    rolls: rolls
      .filter((roll) => roll.pass === entry.pass && roll.entry !== entry.seq && !roll.voided)
      .map(({ id }) => id),
  };
}

/** Takes back an entry, a correction, or a battle with all its aftermaths. */
export function planReversal(books: Books, seq: number): Plan {
  const entry = entryAt(books, seq);
  const reason = whyNotReverse(entry);
  if (reason) throw new Refusal(reason);
  const scope = scopeOf(books, entry);
  const isExact = entry.kind === 'undo' || entry.kind === 'correction';
  if (isExact) refuseOvertaken(books, scope);
  const { title, battle, run } = entry.kind === 'correction' ? (scope.at(-1) ?? entry) : entry;
  if (isExact && battle && !books.find(`battle/${battle}`) && !scope.some(cancels)) {
    throw new Refusal('Its battle has been removed since.');
  }
  refuseTurningBack(books, backwards(scope));
  const warbands = warbandsIn(scope);
  const flips = flipsFor(books, entry, scope);
  return {
    happenings: [{ kind: 'correction', title: `Reversed: ${title}`, warbands, battle, run, flips }],
    patches: isExact ? backwards(scope) : takeBack(books, scope),
    since: seq,
    replayed: [],
    unanswered: false,
  };
}
