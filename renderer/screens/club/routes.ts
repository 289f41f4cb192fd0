import Scale from 'lucide-static/icons/scale.svg.svelte';
import Users from 'lucide-static/icons/users.svg.svelte';
import type { Feature } from '../../frame/feature.ts';

export default {
  routes: [{ path: '/club', load: () => import('./Club.svelte') }],
  rail: () => [{ label: 'People and policies', href: '#/club', icon: Users, order: 100 }],
  actions: () => [
    { label: 'Catch-up grants, breaks and drop-outs', href: '#/club', icon: Users },
    { label: 'Points, tie-breaks, byes and caps', href: '#/club?tab=policies', icon: Scale },
  ],
} satisfies Feature;
