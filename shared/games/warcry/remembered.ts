import type { Book } from './shapes.ts';

/** Works a thing out once for each edition of the rules, and each part of them. */
export function remembered<Part extends object, T>(work: (rules: Book, part: Part) => T) {
  const editions = new WeakMap<Book, WeakMap<Part, T>>();
  return (rules: Book, part: Part): T => {
    let known = editions.get(rules);
    if (!known) editions.set(rules, (known = new WeakMap()));
    let value = known.get(part);
    if (value === undefined) known.set(part, (value = work(rules, part)));
    return value;
  };
}
