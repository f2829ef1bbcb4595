export const prunerEvents = {}
