export const forecastCalls = {};
