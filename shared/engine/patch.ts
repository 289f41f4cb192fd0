import { isObject, same, type Json } from './json.ts';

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
  if (before === after) return patches;
  compare(before, after, [], (path, old, now) => {
    patches.push({ doc, path, before: old, after: now });
  });
  return patches;
}

function compare(
  old: Json | undefined,
  now: Json | undefined,
  path: string[],
  found: (path: string[], old: Json | undefined, now: Json | undefined) => void,
): void {
  if (!isObject(old) || !isObject(now)) {
    if (!same(old, now)) found([...path], old, now);
    return;
  }
  let kept = 0;
  for (const key of Object.keys(old)) {
    const was = old[key];
    const is = now[key];
    if (is !== undefined) kept++;
    if (was === is) continue;
    path.push(key);
    compare(was, is, path, found);
    path.pop();
  }
  const keys = Object.keys(now);
  if (keys.length === kept) return;
  for (const key of keys) {
    if (!(key in old) && now[key] !== undefined) found([...path, key], undefined, now[key]);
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
    if (child === undefined) Reflect.deleteProperty(parent, key);
    else parent[key] = child;
    return parent;
  };
  return below(root, 0);
}

export function inverse(patch: Patch): Patch {
  return { doc: patch.doc, path: patch.path, before: patch.after, after: patch.before };
}
