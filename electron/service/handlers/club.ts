import type { clubCalls } from '#shared/contract/club.ts';
import type { Handlers } from '../handler.ts';

export const clubHandlers: Handlers<typeof clubCalls> = {};
