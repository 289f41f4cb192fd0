import type { safekeepingCalls } from '#shared/contract/safekeeping.ts';
import type { Handlers } from '../handler.ts';

export const safekeepingHandlers: Handlers<typeof safekeepingCalls> = {};
