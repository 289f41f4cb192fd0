import { same } from '../../engine/json.ts';
import type { Patch } from '../../engine/patch.ts';
import type { Books } from '../books.ts';
import { merge, type Conflict } from '../merge.ts';
import { isRunPatch, type Plan } from './plan.ts';

export const keyOf = ({ doc, path }: Patch) => JSON.stringify([doc, ...path]);

/** Records the plan in these books, which for a preview are a sandbox. */
export function carryOut(
  books: Books,
  plan: Plan,
  insist: readonly string[],
  reason?: string,
): Conflict[] {
  const parts = [
    ...(plan.replacing ? [plan.replacing] : []),
    ...plan.happenings.map((happening, index, all) => ({
      happening,
      patches: index === all.length - 1 ? plan.patches : [],
    })),
  ];
  const conflicts = parts.flatMap(({ happening, patches }) => {
    const draft = books.draft();
    const found = merge(
      books,
      draft,
      patches,
      (patch) => !isRunPatch(patch) && insist.includes(keyOf(patch)),
    );
    books.record({ ...happening, reason: happening.step ? undefined : reason }, draft);
    return found;
  });
  // A number may have reached the corrected value by chance, through gains that should count on top.
  return conflicts.filter(
    ({ patch, now }) => !isRunPatch(patch) && (typeof now === 'number' || !same(now, patch.after)),
  );
}
