import { z } from 'zod';
import { app, id, read } from './call.ts';

/** A file's suggested name, and what goes in it. */
export interface Exported {
  name: string;
  text: string;
}

export const exportCalls = {
  export: app({
    what: z.enum(['warbands', 'fighters', 'battles', 'standings', 'dice']),
    format: z.enum(['json', 'csv']),
  }).returns<Exported>(),
  warbandFile: read({ warband: id }).returns<Exported>(),
  rosterText: read({ warband: id, stats: z.boolean().default(false) }).returns<string>(),
};
