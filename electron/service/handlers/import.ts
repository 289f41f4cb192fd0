import type { importCalls } from '#shared/contract/import.ts';
import type { Handlers } from '../handler.ts';

export const importHandlers: Handlers<typeof importCalls> = {};
