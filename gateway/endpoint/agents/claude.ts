// How Claude Code is pointed at the endpoint.
import { homedir } from 'node:os'
import { join } from 'node:path'
import { readText } from '@trisoul/home'
import { messageOf, Problem } from '@trisoul/problems'
import JSON5 from 'json5'
import { upstreamOf } from '../index.ts'
import type { Environment, Pointer } from './pointer.ts'

const ANTHROPIC = 'https://api.anthropic.com'
const BASE_URL = 'ANTHROPIC_BASE_URL'
const OTHER_CLOUD = /^CLAUDE_CODE_USE_(?:BEDROCK|VERTEX|FOUNDRY)$/

/** The variables in a file of settings. They outrank those of the environment. */
function variablesIn(file: string): Environment {
  try {
    return JSON5.parse(readText(file)?.trim() || '{}').env ?? {}
  } catch (error) {
    throw new Problem(
      `${file} cannot be read, so it is not known which server Claude Code calls. ${messageOf(error)}`,
      2,
    )
  }
}

export const claude: Pointer = ({ args, env }, { endpoint, upstream, cwd, keep }) => {
  const user = variablesIn(join(env.CLAUDE_CONFIG_DIR || join(homedir(), '.claude'), 'settings.json'))
  const files =
    cwd === homedir() ? [] : ['settings.json', 'settings.local.json'].map((name) => join(cwd, '.claude', name))
  const project: Environment = Object.assign({}, ...files.map(variablesIn))
  const all = { ...env, ...user, ...project }
  const cloud = Object.keys(all).find((name) => OTHER_CLOUD.test(name) && /^(?:1|true)$/i.test(String(all[name])))
  if (cloud) throw new Problem(`With ${cloud}, Claude Code uses an API that the endpoint cannot read.`, 2)
  // A project that was only cloned must not choose where the key goes.
  if (project[BASE_URL] && !upstream)
    throw new Problem(
      `The settings in ${join(cwd, '.claude')} set ${BASE_URL}. Name the server with --upstream URL.`,
      2,
    )

  const own = { [BASE_URL]: endpoint.serve(upstream ?? upstreamOf(all[BASE_URL] || ANTHROPIC, BASE_URL)) }
  if (!(BASE_URL in user || BASE_URL in project)) return { args, env: { ...env, ...own } }
  if (args.some((arg) => /^--settings(?:=|$)/.test(arg)))
    throw new Problem(`Claude Code's settings set ${BASE_URL}, which takes --settings to override. Leave yours out.`, 2)
  return { args: ['--settings', keep('json', JSON.stringify({ env: own })), ...args], env: { ...env, ...own } }
}
