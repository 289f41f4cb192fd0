import type { forecastCalls } from '#shared/contract/forecast.ts';
import type { Handlers } from '../handler.ts';

export const forecastHandlers: Handlers<typeof forecastCalls> = {};
