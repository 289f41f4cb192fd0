import Library from '@lucide/svelte/icons/library';
import Plus from '@lucide/svelte/icons/plus';
import SunMoon from '@lucide/svelte/icons/sun-moon';
import Undo from '@lucide/svelte/icons/undo-2';
import { campaign } from './campaign.svelte.ts';
import type { Action } from './feature.ts';
import { features, railEntries, warbandTools } from './features.ts';
import { opened, switchTheme } from './preferences.svelte.ts';
import { undo, warbandInView } from './undo.svelte.ts';

export interface Findable extends Action {
  detail?: string;
  colour?: string;
}

/** All that Ctrl+K finds but fighters, the most likely first. */
export function findables(): Findable[] {
  const { overview, words } = campaign;
  const inView = campaign.warband(warbandInView());
  return [
    ...(inView
      ? warbandTools(inView, overview).map((tool) => ({ ...tool, detail: inView.name }))
      : []),
    ...railEntries(overview),
    { label: `New ${words.warband[0]}`, icon: Plus, run: () => (opened.newWarband = true) },
    ...features.flatMap(({ actions }) => actions?.(overview) ?? []),
    { label: 'Undo', icon: Undo, detail: inView?.name, run: undo },
    { label: 'Switch between light and dark theme', icon: SunMoon, run: switchTheme },
    { label: 'All campaigns', icon: Library, href: '#/' },
    ...overview.warbands.map(({ id, name, player, colour }) => ({
      label: name,
      detail: player,
      colour,
      href: `#/warband/${id}`,
    })),
  ];
}
