export const guardEvents = {}
