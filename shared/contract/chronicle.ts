export const chronicleCalls = {};
