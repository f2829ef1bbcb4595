import { posix } from 'node:path'
import { quote } from '@trisoul/tool-calls'
import type { Frame } from '../frame.ts'
import { UNKNOWN } from '../marks.ts'
import { within } from '../paths.ts'
import { runShell } from '../shell/walk.ts'
import { commandLine, type Models, optionsOf } from './options.ts'

const INSTALL_SCRIPTS = ['install', 'prepare']

/** The scripts of the nearest package.json in the workspace, and its folder. */
function packageScripts(frame: Frame, start: string): { folder: string; scripts: Record<string, unknown> } {
  const folders = [start]
  for (
    let up = posix.dirname(start);
    up !== folders.at(-1) && within(up, frame.trace.scene.workspace);
    up = posix.dirname(up)
  )
    folders.push(up)
  const texts = folders.map((folder) => frame.textOf(`${folder}/package.json`))
  const nearest = texts.findIndex((text) => text !== undefined)
  try {
    return { folder: folders[nearest] ?? start, scripts: { ...JSON.parse(texts[nearest] ?? '{}').scripts } }
  } catch {
    return { folder: start, scripts: {} } // The package manager cannot read it either.
  }
}

/** Each target's prerequisites and recipe, and the variables, of a Makefile or a justfile. */
function readMakefile(text: string): {
  targets: Map<string, { needs: string[]; recipe: string[] }>
  variables: Map<string, string>
} {
  const targets = new Map<string, { needs: string[]; recipe: string[] }>()
  const variables = new Map([
    ['MAKE', 'make'],
    ['RM', 'rm -f'],
    ['CC', 'cc'],
    ['CURDIR', '.'],
    ['HOME', '$$HOME'],
  ])
  let recipe: string[] = []
  for (const line of text.replace(/\\\r?\n/g, ' ').split(/\r?\n/)) {
    const assignment = /^(?:export )?(\w+)\s*[:?]*=\s*(.*)/.exec(line)
    const rule = /^([^\s:#=][^:=]*)::?([^;#]*)(?:;(.*))?/.exec(line)
    if (/^\s/.test(line)) recipe.push(line.replace(/^[\s@+-]+/, ''))
    else if (assignment) variables.set(assignment[1] ?? '', assignment[2] ?? '')
    else if (rule) {
      recipe = rule[3] ? [rule[3]] : []
      for (const name of rule[1]?.match(/\S+/g) ?? [])
        targets.set(name, { needs: rule[2]?.match(/\S+/g) ?? [], recipe })
    }
  }
  return { targets, variables }
}

/** The names of the project's tasks that a command runs. */
export function tasksOf(program: string, args: string[]): string[] {
  if (/^(?:g?make|just)$/.test(program)) {
    const { operands, has } = optionsOf(args, '-C --directory -f --file')
    return has('-n --just-print') ? [] : operands.filter((word) => !/[=./]/.test(word))
  }
  if (!/^(?:npm|pnpm|yarn|bun)$/.test(program)) return []
  const { operands } = commandLine(program, args)
  return operands.filter((word) => !/^run(?:-script)?$/.test(word)).slice(0, 1)
}

/** A package manager's own commands, which run no program of that name. */
const OWN_COMMANDS = /^(?:install|i|add|rm|remove|uninstall|up|update|upgrade|why|unlink|link|ln|env|set|patch)$/

/** Programs that run the commands which a project's files name. */
export const runners: Models = {
  'npm pnpm yarn bun'(args, outer, stdin, program) {
    const { operands, values } = commandLine(program, args)
    const [verb = 'install', ...rest] = operands
    if (['exec', 'dlx', 'x'].includes(verb)) return outer.execute(['npx', ...args.slice(args.indexOf(verb) + 1)], stdin)
    if (program === 'yarn' && verb === 'workspace')
      return outer.execute([program, ...args.slice(args.indexOf(verb) + 2)], stdin)
    const explicit = verb === 'run' || verb === 'run-script'
    const name = explicit ? (rest.shift() ?? '') : verb === 't' ? 'test' : verb
    const { folder, scripts } = packageScripts(outer, outer.resolve(values('--prefix -C --dir --cwd')[0] ?? '.'))
    const names = !explicit && /^(?:i|install|ci)$/.test(name) ? INSTALL_SCRIPTS : [name]
    for (const one of names.flatMap((script) => [`pre${script}`, script, `post${script}`])) {
      const id = `${folder} ${one}`
      const script = scripts[one]
      if (typeof script !== 'string' || outer.running.includes(id)) continue
      const frame = outer.child({ cwd: folder, running: [...outer.running, id], trust: 'script' })
      const passed = args.slice(args.indexOf(name) + 1).filter((arg) => arg !== '--')
      runShell(one === name ? `${script} ${quote(passed)}` : script, frame, stdin)
    }
    // With no script of that name, these run a program from the project's packages, and bun runs a file.
    if (program !== 'npm' && !Object.hasOwn(scripts, name) && args.includes(name)) {
      const command = args.slice(args.indexOf(name))
      if (/\.[cm]?[jt]s$/.test(name)) outer.execute(['node', ...command], stdin)
      else if (!OWN_COMMANDS.test(name)) outer.execute(command, stdin)
    }
    return UNKNOWN
  },
  'make gmake just'(args, outer, _, program) {
    const { operands, values, has } = optionsOf(args, '-C --directory -f --file')
    if (has('-n --dry-run --just-print')) return UNKNOWN
    const frame = outer.child({ cwd: outer.resolve(values('-C --directory')[0] ?? '.'), trust: 'program' })
    const files = has('-f --file')
      ? values('-f --file')
      : program === 'just'
        ? ['justfile', 'Justfile']
        : ['GNUmakefile', 'makefile', 'Makefile']
    const { targets, variables } = readMakefile(files.map((file) => frame.textOf(file)).find(Boolean) ?? '')
    for (const [name = '', value] of operands.map((word) => word.split(/=(.*)/s)))
      if (value !== undefined) variables.set(name, value)
    const expand = (text: string, depth: number): string =>
      frame.trace.nested(() =>
        text.replace(/\$(?:\$|[({](\w+)[)}]|\([^()]*\)|[@<^*?])/g, (match, name) =>
          match === '$$'
            ? '$'
            : depth < 5 && variables.has(name)
              ? expand(variables.get(name) ?? '', depth + 1)
              : UNKNOWN,
        ),
      )
    const named = operands.filter((word) => !/=|^\d+$/.test(word))
    const goals = new Set(
      named.length > 0
        ? named
        : targets
            .keys()
            .filter((name) => !name.startsWith('.'))
            .take(1),
    )
    for (const goal of goals) {
      const id = `${frame.cwd} ${goal}`
      const { needs = [], recipe = [] } = frame.running.includes(id) ? {} : (targets.get(goal) ?? {})
      for (const need of needs) goals.add(need)
      for (const line of recipe) runShell(expand(line, 0), frame.child({ running: [...frame.running, id] }))
    }
    return UNKNOWN
  },
}
