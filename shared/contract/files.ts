import { z } from 'zod';
import type { GameInfo } from '../campaign/views/overview.ts';
import { nameSchema } from '../engine/roster.ts';
import { app, id } from './call.ts';

export const fileCalls = {
  /** What the Start screen shows. Its response also says which campaign is open. */
  start: app({}).returns<{ games: GameInfo[] }>(),
  createCampaign: app({ name: nameSchema, game: id }).returns(),
  openSample: app({ game: id }).returns(),
  openCampaign: app({ file: z.string().min(1).max(4096) }).returns(),
  closeCampaign: app({}).returns(),
};
