import type { Exported } from '#shared/contract/export.ts';
import { call } from '../bridge/client.svelte.ts';
import { saveFile } from '../bridge/host.ts';
import { toast } from './toasts.svelte.ts';

/** Fetches the rest of a file, and saves it only when it is whole. */
export async function saveExported(exported: Promise<Exported>): Promise<void> {
  const first = await exported;
  let { text, rest } = first;
  while (rest) {
    const part = await call('nextPart', { rest });
    [text, rest] = [text + part.text, part.rest];
  }
  const place = await saveFile(first.name, text);
  if (place) toast(`Saved ${place}`);
}
