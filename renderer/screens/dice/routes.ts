import Dices from 'lucide-static/icons/dices.svg.svelte';
import type { Feature } from '../../frame/feature.ts';
import { opened } from '../../frame/preferences.svelte.ts';

export default {
  routes: [{ path: '/dice', load: () => import('./DiceLog.svelte') }],
  rail: () => [{ label: 'Dice log', href: '#/dice', icon: Dices, order: 120 }],
  actions: () => [{ label: 'Roll dice', icon: Dices, run: () => (opened.diceLog = true) }],
  warbandTools: ({ id }) => [
    { label: 'Dice rolled', icon: Dices, href: `#/dice?warband=${id}`, more: true },
  ],
} satisfies Feature;
