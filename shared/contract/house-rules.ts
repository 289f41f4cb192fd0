export const houseRulesCalls = {};
