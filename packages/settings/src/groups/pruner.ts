export const pruner = {}
