/** Under a dollar, parts of a cent are shown, except in a round amount such as a budget of $0.50. */
export function dollars(usd: number): string {
  const isRound = usd >= 0.1 && usd === Number(usd.toFixed(2))
  const shown = usd.toFixed(usd >= 1 || isRound ? 2 : 4)
  return usd > 0 && Number(shown) === 0 ? '<$0.0001' : `$${shown}`
}
