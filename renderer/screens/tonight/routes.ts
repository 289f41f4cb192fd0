import Shuffle from 'lucide-static/icons/shuffle.svg.svelte';
import Flame from 'lucide-static/icons/flame.svg.svelte';
import { call } from '../../bridge/client.svelte.ts';
import type { Feature } from '../../frame/feature.ts';
import { go } from '../../frame/router.svelte.ts';

async function pair() {
  await call('pair', {});
  go('#/tonight');
}

export default {
  routes: [{ path: '/tonight', load: () => import('./Tonight.svelte') }],
  rail: () => [{ label: 'Tonight', href: '#/tonight', icon: Flame, order: 10 }],
  actions: ({ game }) => (game.foe ? [] : [{ label: 'Pair the room', icon: Shuffle, run: pair }]),
} satisfies Feature;
