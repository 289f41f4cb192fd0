export const safekeepingCalls = {};
