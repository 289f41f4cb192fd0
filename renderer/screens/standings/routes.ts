import Presentation from 'lucide-static/icons/presentation.svg.svelte';
import Trophy from 'lucide-static/icons/trophy.svg.svelte';
import type { Feature } from '../../frame/feature.ts';

export default {
  routes: [
    { path: '/standings', load: () => import('./Standings.svelte') },
    { path: '/room', load: () => import('./Room.svelte'), bare: true },
  ],
  rail: () => [{ label: 'Standings', href: '#/standings', icon: Trophy, order: 20 }],
  actions: () => [
    { label: 'Show the room: tables and standings', href: '#/room', icon: Presentation },
  ],
} satisfies Feature;
