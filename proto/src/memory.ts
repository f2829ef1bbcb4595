export const memoryEvents = {}
