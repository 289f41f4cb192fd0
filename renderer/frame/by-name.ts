const collator = new Intl.Collator(undefined, { numeric: true });

/** Alphabetical, with “Gang 2” before “Gang 10”. */
export function byName(a: { name: string }, b: { name: string }): number {
  return collator.compare(a.name, b.name);
}
