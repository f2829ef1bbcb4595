export const split = (cents, ways) => Array(ways).fill(Math.round(cents / ways))
