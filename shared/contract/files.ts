import { z } from 'zod';
import type { GameInfo } from '../campaign/views/overview.ts';
import { nameSchema } from '../engine/roster.ts';
import { app, id } from './call.ts';
import type { Backup } from './safekeeping.ts';

export const file = z.string().min(1).max(4096);

/** A campaign as it stood when it was last open. */
export const recentSchema = z.object({
  file,
  name: z.string(),
  game: id,
  round: z.int(),
  warbands: z.int(),
  colours: z.array(z.string()),
});

export interface RecentCampaign extends z.infer<typeof recentSchema> {
  /** Null if the file is no longer there. */
  savedAt: string | null;
}

export interface Unopened {
  file: string;
  message: string;
  /** It was lost in the middle of play. */
  wasOpen: boolean;
  /** The latest that is verified and still intact. */
  backup: Backup | null;
}

export interface StartView {
  games: GameInfo[];
  recent: RecentCampaign[];
  /** The open campaign's file. */
  open: string | null;
  unopened: Unopened | null;
  /** Where new campaigns go, and all the campaigns there. */
  folder: string;
  files: string[];
}

export const fileCalls = {
  start: app({}).returns<StartView>(),
  createCampaign: app({ name: nameSchema, game: id }).returns(),
  openSample: app({ game: id }).returns(),
  openCampaign: app({ file }).returns(),
  closeCampaign: app({}).returns(),
  /** Takes it off the list of recent campaigns. The file stays. */
  forgetCampaign: app({ file }).returns(),
  errorLog: app({}).returns<{ file: string; text: string }>(),
  logError: app({ text: z.string().max(10_000) }).returns(),
};
