export function order(graph) {
  const done = new Set()
  function visit(name, path) {
    if (path.includes(name)) throw new Error(`There is a cycle through ${name}.`)
    if (done.has(name)) return
    for (const next of graph[name] ?? []) visit(next, [...path, name])
    done.add(name)
  }
  for (const name of Object.keys(graph)) visit(name, [])
  return [...done]
}
