import { Problem, phrase } from '@trisoul/problems'
import { canvas } from './groups/canvas.ts'
import { checkpoints } from './groups/checkpoints.ts'
import { checks } from './groups/checks.ts'
import { consensus } from './groups/consensus.ts'
import { memory } from './groups/memory.ts'
import { models } from './groups/models.ts'
import { pruner } from './groups/pruner.ts'
import type { Setting } from './setting.ts'

export const schema = {
  ...consensus,
  ...checks,
  ...models,
  ...pruner,
  ...canvas,
  ...memory,
  ...checkpoints,
}

export type Key = keyof typeof schema
export type Settings = { [K in Key]: (typeof schema)[K]['fallback'] }

export const keys = Object.keys(schema) as Key[]
export const defaults = Object.fromEntries(keys.map((key) => [key, schema[key].fallback])) as Settings

/** The setting of that name, in any letter case. */
export function keyOf(name: string): Key {
  const wanted = name.trim().toLowerCase()
  const key = keys.find((known) => known.toLowerCase() === wanted)
  if (key) return key
  throw new Problem(`There is no setting ${JSON.stringify(name)}. See them all with: trisoul config list`, 2)
}

function checked(key: Key, value: unknown): unknown {
  const setting: Setting<unknown> = schema[key]
  try {
    return setting.schema.parse(value)
  } catch {
    throw new Problem(
      phrase('setting.wrong', { key, what: setting.expects, value: JSON.stringify(value).slice(0, 80) }),
      2,
    )
  }
}

/** Checks named values, and throws a Problem for the first that is wrong. */
export function validate(entries: Iterable<[string, unknown]>): Partial<Settings> {
  const values: Partial<Record<Key, unknown>> = {}
  for (const [name, value] of entries) {
    const key = keyOf(name)
    values[key] = checked(key, value)
  }
  return values as Partial<Settings>
}

/** Reads `key=value` pairs as they are typed after `--set`. */
export function parseAssignments(pairs: string[]): Partial<Settings> {
  return validate(
    pairs.map((pair) => {
      const equals = pair.indexOf('=')
      if (equals < 0) throw new Problem(`${JSON.stringify(pair)} has no value. Write it as key=value.`, 2)
      return [pair.slice(0, equals), pair.slice(equals + 1)]
    }),
  )
}
