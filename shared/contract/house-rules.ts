import { z } from 'zod';
import type { RulesPreview, RulesView } from '../campaign/house-rules.ts';
import type { Json } from '../engine/json.ts';
import { json, read, reason, write } from './call.ts';

export const houseRulesCalls = {
  rules: read({}).returns<RulesView>(),
  previewRules: read({ rules: json }).returns<RulesPreview>(),
  setRules: write({ rules: json, reason: reason.optional() }).returns(),
  takeUpDefaults: write({}).returns(),
  writeHouseRules: read({}).returns<string>(),
  /** Returns the rules as they would be, and changes nothing. */
  readHouseRules: read({
    text: z.string().max(2_000_000, 'A house rules file is at most 2 MB'),
  }).returns<Json>(),
};
