const isPlain = (value) => value?.constructor === Object

export function merge(base, extra) {
  const merged = Object.entries(extra).map(([key, value]) => [
    key,
    isPlain(value) && Object.hasOwn(base, key) && isPlain(base[key]) ? merge(base[key], value) : value,
  ])
  return { ...base, ...Object.fromEntries(merged) }
}
