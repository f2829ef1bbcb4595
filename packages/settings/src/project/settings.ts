import { existsSync, realpathSync } from 'node:fs'
import { dirname } from 'node:path'
import type { Home } from '@trisoul/home'
import { messageOf, Problem } from '@trisoul/problems'
import { entriesOf, loadSettings, withChanges } from '../file.ts'
import { underLock } from '../json.ts'
import { type Key, keyOf, type Settings, validate } from '../schema.ts'
import { readProjectFile, settingsFileIn, writeProjectFile } from './files.ts'
import { isForProjects, needsTrust } from './limits.ts'
import { answersIn, answerWishes, requirePerson, type Withheld, withdrawTrust } from './trust.ts'

export interface ProjectSettings {
  /** What holds, over the user's own settings. */
  values: Partial<Settings>
  withheld: Withheld[]
  /** What is wrong in the file. That is passed over, so that no repository can keep TriSoul from running. */
  faults: string[]
}

/** In the user's home folder, `.trisoul` is TriSoul's home and not a project's. */
function isTheHome(home: Home, file: string): boolean {
  const real = (path: string): string => (existsSync(path) ? realpathSync(path) : path)
  return real(dirname(file)) === real(home.root)
}

function projectKey(name: string): Key {
  const key = keyOf(name)
  if (!isForProjects(key)) throw new Problem(`${key} is the same in every project, so a project cannot set it.`, 2)
  return key
}

/** What a checkout's `.trisoul/settings.json` changes, given the user's `own` settings. Never throws. */
export function projectSettings(home: Home, checkout: string, own: Settings): ProjectSettings {
  const file = settingsFileIn(checkout)
  const found: ProjectSettings = { values: {}, withheld: [], faults: [] }
  if (!existsSync(file) || isTheHome(home, file)) return found
  const wanted: Partial<Settings> = {}
  try {
    for (const [name, value] of entriesOf(readProjectFile(file))) {
      try {
        Object.assign(wanted, validate([[projectKey(name), value]]))
      } catch (error) {
        found.faults.push(`In ${file}: ${messageOf(error)}`)
      }
    }
    const answerTo = answersIn(home, checkout)
    for (const [name, value] of Object.entries(wanted) as [Key, Settings[Key]][]) {
      const answer = needsTrust(name, value, own) ? answerTo({ name, value }) : 'trusted'
      if (answer === 'trusted') Object.assign(found.values, { [name]: value })
      else found.withheld.push({ name, value, file, declined: answer === 'declined' })
    }
  } catch (error) {
    found.faults.push(messageOf(error))
  }
  return found
}

/** The user's settings, under a checkout's. Throws a Problem if the home's file is wrong. */
export function settingsIn(home: Home, checkout: string): Settings {
  const own = loadSettings(home)
  return { ...own, ...projectSettings(home, checkout, own).values }
}

/** Writes one checked value, or with undefined removes it. What the user has typed is trusted, and nothing else. */
export async function saveProjectSetting(home: Home, checkout: string, key: Key, value: unknown): Promise<void> {
  requirePerson()
  const file = settingsFileIn(checkout)
  if (isTheHome(home, file)) throw new Problem(`${checkout} is not a project. Go to one, or leave out --project.`, 2)
  if (value !== undefined) projectKey(key)
  if (value !== undefined || existsSync(file))
    await underLock(home, () => writeProjectFile(checkout, file, withChanges(readProjectFile(file), { [key]: value })))
  if (value === undefined) await withdrawTrust(home, checkout, key)
  else await answerWishes(home, checkout, [{ name: key, value }], 'trusted')
}
