import type { SealedGame } from '../engine/game.ts';

/** One game of the registry alone, for a thread that has no use for the others' code and rules. */
export async function loadGame(id: string): Promise<SealedGame> {
  const exported = (await import(`./${id}/index.ts`)) as Record<string, SealedGame>;
  const [game] = Object.values(exported);
  if (game?.id !== id) throw new Error(`The folder “${id}” must export that game, and only it.`);
  return game;
}
