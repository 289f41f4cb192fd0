import type { chronicleCalls } from '#shared/contract/chronicle.ts';
import type { Handlers } from '../handler.ts';

export const chronicleHandlers: Handlers<typeof chronicleCalls> = {};
