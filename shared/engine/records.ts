import { Refusal } from './refusal.ts';

/** Ids sort by age, and unlike a record's own order that survives an undo. */
export function inOrder<T extends { readonly id: string }>(
  record: Readonly<Record<string, T>>,
): T[] {
  // They are nearly always in order already, and looking costs far less than sorting. Listing the
  // keys also puts V8 on its quick way to the values.
  const ids = Object.keys(record);
  let isSorted = true;
  for (let at = 1; isSorted && at < ids.length; at++)
    isSorted = (ids[at - 1] ?? '') < (ids[at] ?? '');
  const items = Object.values(record);
  return isSorted ? items : items.sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** An entry that must exist. Edits and house rules are refused if they would make this throw. */
export function lookUp<T>(record: Readonly<Record<string, T>>, id: string, what: string): T {
  const found = record[id];
  // These are all that an object inherits, and ruling them out is quicker than `hasOwn`.
  const isInherited = typeof found === 'function' || found === Object.prototype;
  if (found === undefined || isInherited) throw new Refusal(`There is no ${what} “${id}”.`);
  return found;
}

/** Takes an entry out of a draft. */
export function drop(record: Record<string, unknown>, id: string): void {
  Reflect.deleteProperty(record, id);
}

/** For keys that are seldom seen twice, for each of which `{}` would have V8 make a new shape. */
export function dictionary<T>(): Record<string, T> {
  return Object.create(null) as Record<string, T>;
}
