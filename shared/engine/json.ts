export type Json = null | boolean | number | string | readonly Json[] | JsonObject;
export interface JsonObject {
  readonly [key: string]: Json | undefined;
}

/** Read-only at every depth. */
export type Frozen<T> = Json extends T
  ? T
  : T extends object
    ? { readonly [K in keyof T]: Frozen<T[K]> }
    : T;

/** Writable at every depth. */
export type Thawed<T> = Json extends T
  ? T
  : T extends object
    ? { -readonly [K in keyof T]: Thawed<T[K]> }
    : T;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Deleting the key would leave the object in V8's slow form, and every later read of it slow. */
export function without<T>(object: Readonly<Record<string, T>>, key: string): Record<string, T> {
  const { [key]: _, ...rest } = object;
  return rest;
}

/** A private copy. Whatever moves from the rules or another document into a roster needs one. */
export function copy<T>(value: T): Thawed<T> {
  if (typeof value !== 'object' || value === null) return value as Thawed<T>;
  if (Array.isArray(value)) return value.map(copy) as Thawed<T>;
  // A spread keeps the object's shape, which is several times quicker than building it key by key.
  let copied = { ...value } as Record<string, unknown>;
  // With `for…in` here, V8 optimises and abandons this function thousands of times in a season.
  for (const key of Object.keys(copied)) {
    const item = copied[key];
    if (typeof item === 'object') copied[key] = copy(item);
    else if (item === undefined) copied = without(copied, key);
  }
  return copied as Thawed<T>;
}

/** Equality as JSON sees it: key order and undefined properties do not count. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let index = 0; index < a.length; index++) if (!same(a[index], b[index])) return false;
    return true;
  }
  if (!isObject(a) || !isObject(b)) return false;
  for (const key of Object.keys(a)) if (!same(a[key], b[key])) return false;
  for (const key of Object.keys(b)) if (a[key] === undefined && b[key] !== undefined) return false;
  return true;
}
