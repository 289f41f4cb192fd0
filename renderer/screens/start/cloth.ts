import type { GameInfo } from '#shared/campaign/views/overview.ts';

/** Dark enough for gilt lettering. */
const CLOTHS = ['#74221d', '#24483a', '#283d63', '#4c2f5e', '#6a3d14', '#37424a'];

/** The colour of a game's books on the Start screen. */
export function clothOf(games: readonly GameInfo[], id: string): string | undefined {
  return CLOTHS[games.findIndex((game) => game.id === id) % CLOTHS.length];
}
