import type { houseRulesCalls } from '#shared/contract/house-rules.ts';
import type { Handlers } from '../handler.ts';

export const houseRulesHandlers: Handlers<typeof houseRulesCalls> = {};
