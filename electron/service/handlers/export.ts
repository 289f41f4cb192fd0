import type { exportCalls } from '#shared/contract/export.ts';
import { rosterText, warbandFile } from '#shared/export/warband.ts';
import type { Handlers } from '../handler.ts';

export const exportHandlers: Handlers<typeof exportCalls> = {
  async export({ what, format }, session) {
    const { EXPORTS } = await import('#shared/export/tables.ts');
    const { store, books } = session.campaign;
    return store.read(() => ({
      name: `${books.get('campaign').name.slice(0, 60)} ${what}.${format}`,
      text: [...EXPORTS[what][format](books)].join(''),
    }));
  },
  warbandFile: ({ warband }, books) => ({
    name: `${books.get(`warband/${warband}`).name.slice(0, 60)}.warband.json`,
    text: warbandFile(books, warband),
  }),
  rosterText: ({ warband, stats }, books) => rosterText(books, warband, stats),
};
