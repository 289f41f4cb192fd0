import type { SealedGame } from '../engine/game.ts';

/**
 * One game alone, for a thread that has no use for the others' code and rules. An id that names no
 * folder's game is left for the registry to refuse.
 */
export async function loadGame(id: string): Promise<SealedGame> {
  const folder = import(`./${id}/index.ts`) as Promise<Record<string, SealedGame>>;
  const own = Object.values(await folder.catch(() => ({}))).find((game) => game.id === id);
  return own ?? (await import('./index.ts')).gameById(id);
}
