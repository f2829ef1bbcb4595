export function order(graph) {
  const visit = (name) => [...graph[name].flatMap(visit), name]
  return Object.keys(graph).flatMap(visit)
}
