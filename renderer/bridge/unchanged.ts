type Parts = Record<string, unknown>;

const hasParts = (value: unknown): value is Parts => typeof value === 'object' && value !== null;

/**
 * `next`, with each part that equals the same part of `old` replaced by that one, so that Svelte
 * skips whatever it has drawn already. It changes `next` in place. The order of keys counts.
 */
export function keepingUnchanged<T>(old: unknown, next: T): T {
  if (!hasParts(old) || !hasParts(next) || Array.isArray(old) !== Array.isArray(next)) return next;
  const [parts, oldKeys, keys] = [next as Parts, Object.keys(old), Object.keys(next)];
  let isSame = keys.length === oldKeys.length;
  let place = 0;
  for (const key of keys) {
    const was = old[key];
    if (hasParts(was) && Object.hasOwn(old, key)) parts[key] = keepingUnchanged(was, parts[key]);
    isSame &&= key === oldKeys[place++] && parts[key] === was;
  }
  return isSame ? (old as T) : next;
}
