export function split(cents, ways) {
  const share = Math.trunc(cents / ways)
  return Array.from({ length: ways }, (_, at) => share + (at < Math.abs(cents % ways) ? Math.sign(cents) : 0))
}
