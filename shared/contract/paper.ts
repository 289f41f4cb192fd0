import { z } from 'zod';
import type { Paper } from '../campaign/views/paper.ts';
import type { Sheet } from '../engine/sheet.ts';
import { id, read, write } from './call.ts';

export const paperCalls = {
  paper: read({ warband: id.optional(), changedOnly: z.boolean().default(false) }).returns<Paper>(),
  patternSheet: read({}).returns<Sheet>(),
  /** The active warbands whose sheets have changed since they were last printed. */
  unprinted: read({}).returns<string[]>(),
  markPrinted: write({ warbands: z.array(id).min(1).max(10_000) }).returns(),
};
