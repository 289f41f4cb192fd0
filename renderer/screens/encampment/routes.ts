import type { Feature } from '../../frame/feature.ts';

export default {
  routes: [{ path: '/warband/:id/camp', load: () => import('./Encampment.svelte') }],
} satisfies Feature;
