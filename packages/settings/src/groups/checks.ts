import { phrase } from '@trisoul/problems'
import JSON5 from 'json5'
import { z } from 'zod'
import { type Setting, text, toggle } from '../setting.ts'

const MAX_COMMAND_CHARS = 4000

const command = text(
  MAX_COMMAND_CHARS,
  'The command that tries drafts and must pass before a turn ends. `config set` keeps it for the project that you are in.',
)

const projects: Setting<Record<string, string>> = {
  schema: z.preprocess(
    (value) => (typeof value === 'string' ? JSON5.parse(value) : value),
    z.record(z.string(), command.schema),
  ),
  fallback: {},
  expects: phrase('setting.json', { example: '{"/home/me/app": "npm test"}' }),
  about: "Where each project's `check.command` is kept, by the project's folder.",
}

export const checks = {
  'check.command': command,
  'check.projects': projects,
  'trials.enabled': toggle(
    true,
    "Run checks in throwaway views of the workspace: on each draft's changes, and to compare a turn with its start.",
  ),
}

/** The check that the user has named for a project, or an empty string. */
export function namedCheck(
  settings: { 'check.command': string; 'check.projects': Record<string, string> },
  project: string,
): string {
  return settings['check.projects'][project] ?? settings['check.command']
}
