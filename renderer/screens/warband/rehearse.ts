import { flushSync, mount, unmount } from 'svelte';
import { call } from '../../bridge/client.svelte.ts';
import Leaves from './Leaves.svelte';
import Summary from './Summary.svelte';

let hasRun = false;

/**
 * Code and fonts are slow the first time that they are used. So a roster is laid out once, while
 * the user is still reading another screen, and taken away again before it can be painted.
 */
export async function rehearseRoster(id: string): Promise<void> {
  if (hasRun) return;
  hasRun = true;
  // Whatever is wrong with this warband is told when it is opened.
  const view = await call('warband', { id }).catch(() => null);
  const page = document.querySelector('main');
  if (!view || !page) return;
  const target = page.appendChild(document.createElement('div'));
  const parts = [];
  try {
    parts.push(mount(Summary, { target, props: { view } }));
    parts.push(mount(Leaves, { target, props: { view, onedit: () => undefined } }));
    flushSync();
    target.getBoundingClientRect();
  } finally {
    for (const part of parts) void unmount(part);
    target.remove();
  }
}
