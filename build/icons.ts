import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const ICON = /lucide-static\/icons\/[\w-]+\.svg\.svelte$/;
const svgOf = (id: string) => id.replace(/\.svelte$/, '');

/**
 * Makes `lucide-static/icons/<name>.svg.svelte` a component of plain markup, which Svelte clones in
 * one go. Lucide's own components build each stroke at run time, at many times the cost.
 */
export const icons: Plugin = {
  name: 'icons',
  enforce: 'pre',
  resolveId: {
    filter: { id: ICON },
    async handler(id, importer) {
      const svg = await this.resolve(svgOf(id), importer);
      return svg && `${svg.id}.svelte`;
    },
  },
  load: {
    filter: { id: ICON },
    handler: (id) =>
      readFileSync(svgOf(id), 'utf8')
        .replace(/<svg[^>]*>/, '<svg class="lucide" viewBox="0 0 24 24" aria-hidden="true">')
        .replaceAll(/>\s+</g, '><'),
  },
};
