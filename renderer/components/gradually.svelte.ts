const AT_ONCE = 24;

/** A long list, drawn a screenful at a time so that its top shows at once. */
export function gradually<T>(items: () => readonly T[]): { readonly shown: readonly T[] } {
  let count = $state(AT_ONCE);
  $effect(() => {
    if (count >= items().length) return;
    const timer = setTimeout(() => (count += AT_ONCE), 30);
    return () => {
      clearTimeout(timer);
    };
  });
  return {
    get shown() {
      return items().slice(0, count);
    },
  };
}
