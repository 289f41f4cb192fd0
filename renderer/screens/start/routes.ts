import Bug from '@lucide/svelte/icons/bug';
import Download from '@lucide/svelte/icons/download';
import Library from '@lucide/svelte/icons/library';
import Plus from '@lucide/svelte/icons/plus';
import { saveCopy } from '../../bridge/host.ts';
import type { Feature } from '../../frame/feature.ts';

export default {
  routes: [
    { path: '/', load: () => import('./Start.svelte'), bare: true, campaign: false },
    { path: '/errors', load: () => import('./ErrorLog.svelte'), campaign: false },
  ],
  rail: () => [{ label: 'All campaigns', href: '#/', icon: Library, order: 190 }],
  actions: ({ name }) => [
    { label: 'New campaign', icon: Plus, href: '#/?show=new' },
    { label: 'Save a copy of the campaign', icon: Download, run: () => saveCopy(name) },
    { label: 'Error log', icon: Bug, href: '#/errors' },
  ],
  residents: [() => import('./ErrorListener.svelte')],
} satisfies Feature;
