import { isObject, same, type Json, type JsonObject } from './json.ts';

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
  const path: string[] = [];
  const compare = (old: Json | undefined, now: Json | undefined): void => {
    if (!isObject(old) || !isObject(now)) {
      if (!same(old, now)) patches.push({ doc, path: [...path], before: old, after: now });
      return;
    }
    for (const key in old) if (old[key] !== now[key]) descend(key, old[key], now[key]);
    for (const key in now) if (!(key in old)) descend(key, undefined, now[key]);
  };
  const descend = (key: string, old: Json | undefined, now: Json | undefined): void => {
    path.push(key);
    compare(old, now);
    path.pop();
  };
  compare(before, after);
  return patches;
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
  const [key, ...rest] = path;
  if (key === undefined) return value;
  const parent: JsonObject = isObject(root) ? root : {};
  const child = withValue(parent[key], rest, value);
  if (child !== undefined) return { ...parent, [key]: child };
  const { [key]: _removed, ...others } = parent;
  return others;
}

export function inverse(patch: Patch): Patch {
  return { doc: patch.doc, path: patch.path, before: patch.after, after: patch.before };
}
