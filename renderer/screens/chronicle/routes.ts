import Award from '@lucide/svelte/icons/award';
import Feather from '@lucide/svelte/icons/feather';
import ScrollText from '@lucide/svelte/icons/scroll-text';
import Skull from '@lucide/svelte/icons/skull';
import type { Feature } from '../../frame/feature.ts';

export default {
  routes: [{ path: '/chronicle', load: () => import('./Chronicle.svelte') }],
  rail: () => [{ label: 'Chronicle', href: '#/chronicle', icon: ScrollText, order: 22 }],
  actions: () => [
    { label: 'Round report', href: '#/chronicle?tab=report', icon: Feather },
    { label: 'Hall of the fallen', href: '#/chronicle?tab=fallen', icon: Skull },
    { label: 'Season awards', href: '#/chronicle?tab=awards', icon: Award },
  ],
  warbandTabs: [{ label: 'Story', load: () => import('./Story.svelte') }],
} satisfies Feature;
