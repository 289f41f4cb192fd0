import CircleHelp from 'lucide-static/icons/circle-question-mark.svg.svelte';
import type { Feature } from '../../frame/feature.ts';

export default {
  routes: [{ path: '/help', load: () => import('./Help.svelte'), campaign: false }],
  actions: ({ game }) => [
    { label: 'Help', icon: CircleHelp, href: '#/help' },
    { label: `Help with ${game.name}`, icon: CircleHelp, href: `#/help?page=games/${game.id}` },
  ],
} satisfies Feature;
