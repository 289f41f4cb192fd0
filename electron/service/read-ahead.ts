import { setImmediate as nextTurn } from 'node:timers/promises';
import { ratingOf } from '#shared/campaign/club/standings.ts';
import { selectLuck } from '../store/rolls.ts';
import type { CampaignFile } from './campaign-file.ts';

/** A call that arrives meanwhile waits for one turn at most. */
const TURN_MS = 1;

function* readings({ store, books }: CampaignFile): Generator {
  for (const doc of store.ids('battle')) yield store.find(doc);
  for (const { id } of books.all('warband')) yield ratingOf(books, id);
  yield selectLuck(store.connection);
}

/** While the window loads, reads what Tonight and the dice log need from the whole campaign. */
export async function readAhead(campaign: CampaignFile): Promise<void> {
  const due = readings(campaign);
  const turn = () => {
    const end = performance.now() + TURN_MS;
    while (performance.now() < end) if (due.next().done) return false;
    return true;
  };
  try {
    do await nextTurn();
    while (campaign.store.read(turn));
  } catch {
    // The campaign has been closed, or has a fault that the call which meets it will report.
  }
}
