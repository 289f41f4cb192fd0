import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
import type { Feature } from '../../frame/feature.ts';

export default {
  routes: [{ path: '/help', load: () => import('./Help.svelte'), campaign: false }],
  actions: ({ game }) => [
    { label: 'Help', icon: CircleHelp, href: '#/help' },
    { label: `Help with ${game.name}`, icon: CircleHelp, href: `#/help?page=games/${game.id}` },
  ],
} satisfies Feature;
