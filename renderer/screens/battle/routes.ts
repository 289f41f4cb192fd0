import type { Feature } from '../../frame/feature.ts';

export default {
  routes: [{ path: '/battle', load: () => import('./Battle.svelte') }],
  actions: ({ game }) => [{ label: `Record a ${game.words.battle[0]}`, href: '#/battle' }],
} satisfies Feature;
