export const paperCalls = {};
