import { on } from 'svelte/events';

const AT_ONCE = 24;
/** So many are always drawn, which is the whole of most clubs. */
export const MOST_UNASKED = 40;

/**
 * A long list, drawn a screenful at a time so that its top shows at once. `watch` is attached to
 * the list's element. The far part waits until the user nears it, or searches or prints the page.
 */
export function gradually<T>(items: () => readonly T[], screenful = AT_ONCE) {
  let count = $state(screenful);
  let most = $state(MOST_UNASKED);
  const due = $derived(Math.min(items().length, most));

  $effect(() => {
    if (count >= due) return;
    const timer = setTimeout(() => (count = Math.min(most, count + AT_ONCE)), 30);
    return () => {
      clearTimeout(timer);
    };
  });

  function watch({ lastElementChild: last }: HTMLElement) {
    if (count < most || count >= items().length || !last) return;
    const watcher = new IntersectionObserver(
      (sightings) => {
        if (sightings.some(({ isIntersecting }) => isIntersecting)) most = Infinity;
      },
      // A jump to the foot of the page may pass the last row without ever showing it.
      { root: last.closest('main'), rootMargin: '1000% 0px 25%' },
    );
    watcher.observe(last);
    return () => {
      watcher.disconnect();
    };
  }

  $effect(() =>
    on(window, 'keydown', ({ key, ctrlKey, metaKey }) => {
      if ((ctrlKey || metaKey) && /^[fp]$/i.test(key)) most = count = Infinity;
    }),
  );

  return {
    watch,
    get shown() {
      return items().slice(0, count);
    },
  };
}
