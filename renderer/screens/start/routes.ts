import Bug from 'lucide-static/icons/bug.svg.svelte';
import Download from 'lucide-static/icons/download.svg.svelte';
import Library from 'lucide-static/icons/library.svg.svelte';
import Plus from 'lucide-static/icons/plus.svg.svelte';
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
