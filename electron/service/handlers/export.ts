import type { exportCalls } from '#shared/contract/export.ts';
import type { Handlers } from '../handler.ts';

export const exportHandlers: Handlers<typeof exportCalls> = {};
