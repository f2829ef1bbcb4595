export function parseLine(line) {
  const fields = line.matchAll(/(?:^|,)(?:"((?:[^"]|"")*)"|([^,]*))/g)
  const values = Array.from(fields, ([, quoted, plain]) => quoted?.replaceAll('""', '"') ?? plain)
  return line.startsWith(',') ? ['', ...parseLine(line.slice(1))] : values
}
