export const clubCalls = {};
