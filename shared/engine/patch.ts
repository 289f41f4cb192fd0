import { isObject, same, without, type Json, type JsonObject } from './json.ts';

/** Paths hold ids, never array positions. A missing side means created or removed. */
export interface Patch {
  doc: string;
  path: readonly string[];
  before?: Json;
  after?: Json;
}

/** Objects are compared key by key; an array is one value. */
export function diff(doc: string, before: Json | undefined, after: Json | undefined): Patch[] {
  const patches: Patch[] = [];
  if (isObject(before) && isObject(after)) compare(before, after, { doc, path: [], patches });
  else if (!same(before, after)) patches.push({ doc, path: [], before, after });
  return patches;
}

function compare(
  old: JsonObject,
  now: JsonObject,
  walk: { doc: string; path: string[]; patches: Patch[] },
): void {
  const { doc, path, patches } = walk;
  // The keys nearly always come in the same order, and lists are read far quicker than objects.
  const oldKeys = Object.keys(old);
  const newKeys = Object.keys(now);
  const oldItems = Object.values(old);
  const newItems = Object.values(now);
  let inStep = oldKeys.length === newKeys.length;
  for (let at = 0; at < oldKeys.length; at++) {
    const key = oldKeys[at] ?? '';
    const isAligned = key === newKeys[at];
    const before = oldItems[at];
    const after = isAligned ? newItems[at] : now[key];
    inStep &&= isAligned;
    if (Object.is(before, after)) continue;
    if (isObject(before) && isObject(after)) {
      path.push(key);
      compare(before, after, walk);
      path.pop();
    } else if (!same(before, after)) {
      patches.push({ doc, path: [...path, key], before, after });
    }
  }
  if (inStep) return;
  for (const key of newKeys) {
    const after = now[key];
    if (!(key in old) && after !== undefined) {
      patches.push({ doc, path: [...path, key], before: undefined, after });
    }
  }
}

export function valueAt(root: Json | undefined, path: readonly string[]): Json | undefined {
  let value = root;
  for (const key of path) {
    value = isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
  }
  return value;
}

/** Shares everything off the path with `root`, which is left alone. Undefined removes. */
export function withValue(
  root: Json | undefined,
  path: readonly string[],
  value: Json | undefined,
): Json | undefined {
  const below = (node: Json | undefined, depth: number): Json | undefined => {
    const key = path[depth];
    if (key === undefined) return value;
    const parent: Record<string, Json | undefined> = isObject(node) ? { ...node } : {};
    const child = below(parent[key], depth + 1);
    if (child === undefined) return without(parent, key);
    parent[key] = child;
    return parent;
  };
  return below(root, 0);
}

/** Done in place, these put an object in V8's slow form: losing a key, or a large one gaining one. */
export function reshapes({ path, before, after }: Patch): boolean {
  if (after === undefined) return true;
  return before === undefined && path[0] === 'fighters' && path.length <= 3;
}

/** Changes `root` itself where it can. An object that the patch reshapes is made anew. */
export function patchedInPlace(root: Json | undefined, patch: Patch): Json | undefined {
  const { path, after } = patch;
  const depth = path.length - (reshapes(patch) ? 2 : 1);
  const key = path[depth];
  if (key === undefined) return withValue(root, path, after);
  let holder = root as Record<string, Json | undefined>;
  for (let at = 0; at < depth; at++) holder = holder[path[at] ?? ''] as typeof holder;
  holder[key] = depth === path.length - 1 ? after : withValue(holder[key], path.slice(-1), after);
  return root;
}

export function inverse(patch: Patch): Patch {
  return { doc: patch.doc, path: patch.path, before: patch.after, after: patch.before };
}
