const order = (a, b) => (a < b ? -1 : a > b ? 1 : 0)

function comparePart(a, b) {
  if (a === undefined || b === undefined) return a === undefined ? -1 : 1
  const [x, y] = [a, b].map((part) => /^\d+$/.test(part))
  return x && y ? order(Number(a), Number(b)) : order(y, x) || order(a, b)
}

function compareDotted(a, b) {
  const [x, y] = [a.split('.'), b.split('.')]
  return (x.length > y.length ? x : y).map((_, at) => comparePart(x[at], y[at])).find(Boolean) ?? 0
}

export function compare(a, b) {
  const [[coreA, preA], [coreB, preB]] = [a, b].map((version) => version.split('+')[0].split(/-(.*)/))
  return compareDotted(coreA, coreB) || (preA && preB ? compareDotted(preA, preB) : order(!preA, !preB))
}
