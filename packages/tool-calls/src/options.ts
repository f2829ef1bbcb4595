export interface Options {
  operands: string[]
  /** Each flag that was given, with its value or an empty string. A cluster such as `-rf` gives two. */
  flags: [string, string][]
  has(names: string): boolean
  values(names: string): string[]
}

/**
 * Reads arguments as getopt does. `valued` lists the flags that take a value. With `stop`, the first operand ends the
 * flags, as it does for a program that runs another.
 */
export function optionsOf(args: string[], valued = '', stop = false): Options {
  const takesValue = new Set(valued.split(' '))
  const operands: string[] = []
  const flags: [string, string][] = []
  for (let at = 0; at < args.length; at++) {
    const arg = args[at] as string
    if (arg === '--' || (stop && !/^-./.test(arg))) {
      for (const rest of args.slice(arg === '--' ? at + 1 : at)) operands.push(rest)
      break
    }
    const [name = '', value] = arg.split(/=(.*)/s)
    if (!/^-./.test(arg)) operands.push(arg)
    else if (arg.startsWith('--') || takesValue.has(name))
      flags.push([name, value ?? (takesValue.has(name) ? (args[++at] ?? '') : '')])
    else {
      if (name.length > 2) flags.push([name, value ?? ''])
      for (let letter = 1; letter < Math.min(arg.length, 20); letter++) {
        const flag = `-${arg[letter]}`
        flags.push([flag, takesValue.has(flag) ? arg.slice(letter + 1) || (args[++at] ?? '') : ''])
        if (takesValue.has(flag)) break
      }
    }
  }
  const values = (names: string): string[] =>
    flags.flatMap(([flag, value]) => (names.split(' ').includes(flag) ? [value] : []))
  return { operands, flags, values, has: (names) => values(names).length > 0 }
}

export const GIT_OPTIONS = '-C -c --git-dir --work-tree --namespace'

/** Each program's entry, from a table whose keys are names with blanks between them. */
export function byProgram<Entry>(table: Record<string, Entry>): Map<string, Entry> {
  return new Map(Object.entries(table).flatMap(([names, entry]) => names.split(' ').map((name) => [name, entry])))
}
