import { rmSync } from 'node:fs';
import type { Backup, BackupPreview } from '#shared/contract/safekeeping.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import { CampaignFile } from '../campaign-file.ts';
import { freePath } from '../new-file.ts';
import type { Session } from '../session.ts';
import { writeWhole } from '../write-whole.ts';
import { backupsIn, contentOf } from './folder.ts';
import { holdingsOf } from './label.ts';

const TITLES_SHOWN = 5;

/** One of a campaign's own backups. If this copy of it has been spoilt, the other folder's serves. */
export function fetched({ backups }: Session, file: string, path: string): [Backup, Buffer] {
  const all = backupsIn(backups.foldersOf(file));
  const wanted = all.find((backup) => backup.path === path);
  if (!wanted) throw new Refusal('That backup is no longer there.');
  for (const copy of all.filter(({ sha256 }) => sha256 === wanted.sha256)) {
    const bytes = contentOf(copy);
    if (bytes) return [wanted, bytes];
  }
  throw new Refusal('That backup has been damaged since it was made. Choose another.');
}

export function preview(session: Session, path: string): BackupPreview {
  const { last } = fetched(session, session.campaign.path, path)[0].holds;
  return session.use(({ store, books }) =>
    store.read(() => {
      const now = holdingsOf(books);
      if (store.entries({ seq: last.seq })[0]?.at !== last.at) return { now, since: null };
      const latest = store.entries({ after: last.seq, newestFirst: true, limit: 200 });
      const titles = latest.map(({ title, warbands: [id] }) => {
        const name = books.find(`warband/${id}`)?.name;
        return name && !title.includes(name) ? `${name}: ${title}` : title;
      });
      const count = store.head - last.seq;
      return { now, since: { count, titles: [...new Set(titles)].slice(0, TITLES_SHOWN) } };
    }),
  );
}

/** Opens the content of the backup at `path` as a new campaign in the app's own folder. */
export function openAsCopy(session: Session, path: string, bytes: Buffer): void {
  const trial = CampaignFile.of(path, bytes);
  const { name } = trial.books.get('campaign');
  trial.close();
  const file = freePath(session.library.folder, `${name} restored`);
  writeWhole(file, bytes);
  try {
    session.openFile(file);
  } catch (error) {
    session.unopened = null;
    rmSync(file);
    throw error;
  }
}

export function restore(session: Session, path: string): void {
  const file = session.campaign.path;
  const [, bytes] = fetched(session, file, path);
  CampaignFile.of(path, bytes).close();
  // Under the write lock, so that no other process adds to what is being kept.
  session.use(({ store }) => {
    store.write(() => {
      session.backups.keepNow(file, store.connection.bytes(), 'restore');
    });
  });
  // Windows replaces no file that is open.
  session.show(null);
  try {
    writeWhole(file, bytes);
  } finally {
    session.openFile(file);
  }
}
