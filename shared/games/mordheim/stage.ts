import type { Band, Context } from './shapes.ts';

/** A warband being founded buys from its own lists, rare items included, and has no camp yet. */
export const isNew = ({ roster }: Band): boolean => roster.foundedWith === 0;

export const campsInPlay = (band: Band): boolean =>
  !band.rules.switches.noEncampments && !isNew(band);

/** The warband for reading only. `context.roster` costs a private copy, which an idle step can spare. */
export const glance = ({ peek, warband }: Context): Band => peek(warband.id);
