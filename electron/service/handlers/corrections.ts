import type { correctionsCalls } from '#shared/contract/corrections.ts';
import type { Handlers } from '../handler.ts';

export const correctionsHandlers: Handlers<typeof correctionsCalls> = {};
