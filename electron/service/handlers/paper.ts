import type { paperCalls } from '#shared/contract/paper.ts';
import type { Handlers } from '../handler.ts';

export const paperHandlers: Handlers<typeof paperCalls> = {};
