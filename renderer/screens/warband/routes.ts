import Printer from 'lucide-static/icons/printer.svg.svelte';
import Swords from 'lucide-static/icons/swords.svg.svelte';
import type { Feature } from '../../frame/feature.ts';

export default {
  routes: [
    { path: '/warband/:id', load: () => import('./Warband.svelte'), stays: true, early: true },
  ],
  warbandTools: ({ id }, { game }) => [
    { label: `Record a ${game.words.battle[0]}`, icon: Swords, href: `#/battle?sides=${id}` },
    { label: 'Print', icon: Printer, href: `#/print/rosters?warband=${id}` },
  ],
} satisfies Feature;
