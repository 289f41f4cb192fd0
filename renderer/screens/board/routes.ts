import Landmark from 'lucide-static/icons/landmark.svg.svelte';
import type { Feature } from '../../frame/feature.ts';

export default {
  routes: [{ path: '/board', load: () => import('./Board.svelte') }],
  rail: ({ game }) =>
    game.board ? [{ label: game.board, href: '#/board', icon: Landmark, order: 25 }] : [],
} satisfies Feature;
