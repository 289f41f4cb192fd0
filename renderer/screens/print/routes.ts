import Printer from 'lucide-static/icons/printer.svg.svelte';
import type { Feature } from '../../frame/feature.ts';

export default {
  routes: [
    { path: '/print', load: () => import('./Print.svelte') },
    { path: '/print/:what', load: () => import('./Preview.svelte'), bare: true },
  ],
  rail: () => [{ label: 'Print', href: '#/print', icon: Printer, order: 40 }],
  actions: () => [
    { label: 'Print the night', icon: Printer, href: '#/print/night' },
    { label: 'Print every roster sheet', icon: Printer, href: '#/print/rosters' },
  ],
  warbandTools: ({ id }) => [
    { label: 'Print cards', href: `#/print/cards?warband=${id}`, icon: Printer, more: true },
    {
      label: 'Print an aftermath slip',
      href: `#/print/slips?warband=${id}`,
      icon: Printer,
      more: true,
    },
  ],
} satisfies Feature;
