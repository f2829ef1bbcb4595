export const guard = {}
