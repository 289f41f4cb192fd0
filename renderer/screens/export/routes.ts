import FileOutput from 'lucide-static/icons/file-output.svg.svelte';
import Share from 'lucide-static/icons/share-2.svg.svelte';
import type { Feature } from '../../frame/feature.ts';

export default {
  routes: [{ path: '/export', load: () => import('./Export.svelte') }],
  rail: () => [{ label: 'Export', href: '#/export', icon: FileOutput, order: 155 }],
  warbandTools: ({ id }) => [
    { label: 'Share as text or a file', icon: Share, href: `#/export?warband=${id}`, more: true },
  ],
} satisfies Feature;
