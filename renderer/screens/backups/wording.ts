import type { Label } from '#shared/contract/safekeeping.ts';

const format = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export const when = (at: string) => format.format(new Date(at));

export const REASONS: Record<Label['reason'], string> = {
  opening: 'On opening',
  play: 'During play',
  asked: 'By hand',
  restore: 'Before a restore',
  upgrade: 'Before an upgrade',
  rescue: 'When the file went',
};
