import Archive from 'lucide-static/icons/archive.svg.svelte';
import type { Feature } from '../../frame/feature.ts';

export default {
  routes: [{ path: '/backups', load: () => import('./Backups.svelte') }],
  rail: () => [{ label: 'Backups', href: '#/backups', icon: Archive, order: 160 }],
  residents: [() => import('./TroubleWatch.svelte')],
} satisfies Feature;
