import type { SealedGame } from '../../engine/game.ts';
import type { Frozen } from '../../engine/json.ts';
import type { Sequence } from '../../engine/step.ts';
import type { Erased } from '../../engine/shapes.ts';
import type { Books } from '../books.ts';
import type { Run, Warband } from '../documents.ts';
import { sequenceOf } from '../runs.ts';

export interface GameInfo extends Pick<SealedGame, 'id' | 'name' | 'blurb' | 'words'> {
  /** The foe of a cooperative game. */
  foe: string | null;
  /** The title of the game's campaign-wide screen. */
  board: string | null;
}

export interface OpenRun extends Pick<Run, 'id' | 'warband' | 'battle'> {
  title: string;
  when: Sequence<Erased>['when'];
  step: { title: string; number: number; of: number };
}

/** What the frame needs. It reads no roster and no battle, so it costs little at any size. */
export interface Overview {
  name: string;
  round: number;
  game: GameInfo;
  warbands: Frozen<Warband>[];
  runs: OpenRun[];
}

export function gameInfo({ id, name, blurb, words, cooperative, board }: SealedGame): GameInfo {
  return { id, name, blurb, words, foe: cooperative?.foe ?? null, board: board?.title ?? null };
}

export function openRunOf(books: Books, run: Frozen<Run>): OpenRun {
  const { title, when, steps } = sequenceOf(books, run);
  const index = steps.findIndex((step) => step.id === run.step);
  const step = { title: steps[index]?.title ?? '', number: index + 1, of: steps.length };
  return { id: run.id, warband: run.warband, battle: run.battle, title, when, step };
}

const collator = new Intl.Collator(undefined, { numeric: true });
/** Every write is answered with the overview, and few of them change a warband's document. */
const lastSorted = new WeakMap<Books, Set<Frozen<Warband>>>();

/** With “Gang 2” before “Gang 10”. It is done here because a page is slow to set a collator up. */
export function alphabetical(books: Books): Frozen<Warband>[] {
  const [all, last] = [books.all('warband'), lastSorted.get(books)];
  if (last?.size === all.length && all.every((warband) => last.has(warband))) return [...last];
  all.sort((a, b) => collator.compare(a.name, b.name));
  lastSorted.set(books, new Set(all));
  return all;
}

export function overview(books: Books): Overview {
  const { name, round } = books.get('campaign');
  return {
    name,
    round,
    game: gameInfo(books.game),
    warbands: alphabetical(books),
    runs: books.all('run').map((run) => openRunOf(books, run)),
  };
}
