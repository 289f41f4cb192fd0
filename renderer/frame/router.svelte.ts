import { openCampaign } from '../bridge/client.svelte.ts';

let hash = $state(location.hash);
addEventListener('hashchange', () => (hash = location.hash));

/** An address with no hash opens on the campaign, if there is one. */
const path = $derived(hash.slice(1).split('?')[0] || (openCampaign() ? '/tonight' : '/'));
const search = $derived(new URLSearchParams(hash.split('?')[1]));

/** Where the window is. A new path mounts its screen afresh; a new search does not. */
export const route = {
  get path() {
    return path;
  },
  get search(): Pick<URLSearchParams, 'get' | 'getAll' | 'has'> {
    return search;
  },
};

/** `go('#/tonight')`. With `replace`, Back skips the place being left. */
export function go(href: string, { replace = false } = {}): void {
  if (replace) location.replace(href);
  else location.assign(href);
  hash = location.hash;
}
