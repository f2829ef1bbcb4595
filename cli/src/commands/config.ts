import { homeAt } from '@trisoul/home'
import { routesForSettings } from '@trisoul/runtime/routes'
import {
  defaults,
  type Key,
  keyOf,
  keys,
  type ProjectSettings,
  parseAssignments,
  projectSettings,
  requireRoutes,
  type Settings,
  saveCheck,
  savedSettings,
  saveProjectSetting,
  saveSettings,
  settingsFileIn,
} from '@trisoul/settings'
import { checkoutOf, projectOf } from '@trisoul/workspace'
import { workspaceOf } from '../arguments.ts'
import { oneLine, print, printJson, table, tell } from '../output.ts'

const LINE_CHARS = 400

interface Options {
  cwd?: string
  json?: boolean
  project?: boolean
  sources?: boolean
}

type Source = 'default' | 'home' | 'project'

/** The settings as they hold in a project. */
interface InForce extends ProjectSettings {
  values: Settings
  sourceOf(key: Key): Source
}

const projectIn = ({ cwd }: Options): string => projectOf(workspaceOf(cwd))
const checkoutIn = ({ cwd }: Options): string => checkoutOf(workspaceOf(cwd))

function inForce(options: Options): InForce {
  const home = homeAt()
  const saved = savedSettings(home)
  const own = { ...defaults, ...saved }
  const project = projectSettings(home, checkoutIn(options), own)
  const check = own['check.projects'][projectIn(options)]
  const ownCheck = check === undefined ? {} : { 'check.command': check }
  function sourceOf(key: Key): Source {
    if (key in ownCheck) return 'home'
    if (key in project.values) return 'project'
    return key in saved ? 'home' : 'default'
  }
  return { ...project, values: { ...own, ...project.values, ...ownCheck }, sourceOf }
}

function show(value: unknown): string {
  if (value === null) return ''
  return typeof value === 'string' ? value : JSON.stringify(value)
}

export function list(options: Options): void {
  const { values, sourceOf, withheld, faults } = inForce(options)
  const rows = keys.map((key) => ({ key, value: values[key], source: sourceOf(key) }))
  if (options.json) printJson(options.sources ? rows : values)
  else print(table(rows.map(({ key, value, source }) => [key, source, oneLine(show(value))])))
  for (const fault of faults) tell(`! ${oneLine(fault, LINE_CHARS)}`)
  for (const { name, value } of withheld)
    tell(`! The project's ${name} (${oneLine(show(value))}) is ignored until you run: trisoul trust`)
}

export function get(name: string, options: Options): void {
  const value = inForce(options).values[keyOf(name)]
  if (options.json) printJson(value)
  else print(show(value))
}

/** Says so if what was just saved is not what holds in this project. */
function tellIfOverridden(key: Key, options: Options): void {
  let source: Source
  try {
    source = inForce(options).sourceOf(key)
  } catch {
    return // Another value in the home's file is still wrong, and the user may be about to correct it.
  }
  if (!options.project && source === 'project')
    tell(`In this project, ${settingsFileIn(checkoutIn(options))} sets ${key}, and goes first.`)
  if (options.project && source === 'home')
    tell(`Your own ${key} for this project goes first. Remove it with: trisoul config unset ${key}`)
}

/** Takes `key value` or `key=value`. */
export async function set(name: string, value: string | undefined, options: Options): Promise<void> {
  const home = homeAt()
  const changes = parseAssignments([value === undefined ? name : `${name}=${value}`])
  const [key] = Object.keys(changes) as [Key]
  const check = changes['check.command']
  await requireRoutes(changes, () => routesForSettings(home))
  if (options.project) await saveProjectSetting(home, checkoutIn(options), key, changes[key])
  else if (check !== undefined) await saveCheck(home, projectIn(options), check)
  else await saveSettings(home, changes)
  tellIfOverridden(key, options)
}

export async function unset(name: string, options: Options): Promise<void> {
  const key = keyOf(name)
  if (options.project) return saveProjectSetting(homeAt(), checkoutIn(options), key, undefined)
  if (key === 'check.command') await saveCheck(homeAt(), projectIn(options), '')
  else await saveSettings(homeAt(), { [key]: undefined })
  tellIfOverridden(key, options)
}
