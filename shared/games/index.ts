import type { SealedGame } from '../engine/game.ts';
import { Refusal } from '../engine/refusal.ts';
import { listed } from '../engine/words.ts';

export const GAMES: readonly SealedGame[] = [
  // warcry
  // mordheim
  // battle-companies
  // speedheim
  // conan
];

export function gameById(id: string): SealedGame {
  const game = GAMES.find((candidate) => candidate.id === id);
  if (game) return game;
  const known = GAMES.map((candidate) => candidate.id);
  throw new Refusal(`There is no game “${id}”. Choose ${listed(known, 'or')}.`);
}
