import { call } from '../../bridge/client.svelte.ts';
import { go } from '../../frame/router.svelte.ts';

/** Opens the wizard on a new sequence. */
export async function play(warband: string, sequence: string): Promise<void> {
  go(`#/run/${await call('startRun', { warband, sequence })}`);
}
