export const correctionsCalls = {};
