import { z } from 'zod';
import { app, id, read } from './call.ts';

/** Some of a file. Until `rest` is null, `nextPart` gives what follows. */
export interface Part {
  text: string;
  rest: string | null;
}

/** A file's suggested name, and its first part. */
export interface Exported extends Part {
  name: string;
}

export const exportCalls = {
  export: app({
    what: z.enum(['warbands', 'fighters', 'battles', 'standings', 'dice']),
    format: z.enum(['json', 'csv']),
  }).returns<Exported>(),
  warbandFile: read({ warband: id }).returns<Exported>(),
  nextPart: read({ rest: id }).returns<Part>(),
  rosterText: read({ warband: id, stats: z.boolean().default(false) }).returns<string>(),
};
