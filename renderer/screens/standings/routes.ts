import Presentation from '@lucide/svelte/icons/presentation';
import Trophy from '@lucide/svelte/icons/trophy';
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
