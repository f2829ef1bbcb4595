export const merge = (base, extra) => Object.assign(base, extra)
