// How Codex is pointed at the endpoint. It takes no variable for that, only settings on its command line.
import { homedir } from 'node:os'
import { join } from 'node:path'
import { readText } from '@trisoul/home'
import { messageOf, Problem } from '@trisoul/problems'
import { parse } from 'smol-toml'
import { upstreamOf } from '../index.ts'
import type { Pointer } from './pointer.ts'

const WITH_KEY = new URL('https://api.openai.com/v1')
const WITH_CHATGPT = new URL('https://chatgpt.com/backend-api/codex')
const OWN_SERVER = 'openai_base_url'
const CONFIG_OPTION = /^(?:-c|--config(?:=|$))/
const BASE_URL_SETTING =
  /^((?:-c=?|--config=)?(?:openai_base_url|model_providers\.[^=]+\.base_url))\s*=\s*["']?(.+?)["']?$/

/** Each setting in a file that names a model's server, with its value. */
function serversIn(file: string): [setting: string, url: string][] {
  try {
    const { model_providers: providers = {}, [OWN_SERVER]: own } = parse(readText(file) ?? '')
    const named = Object.entries(providers).map(([id, { base_url }]) => [`model_providers.${id}.base_url`, base_url])
    return [[OWN_SERVER, own], ...named].filter((entry): entry is [string, string] => typeof entry[1] === 'string')
  } catch (error) {
    throw new Problem(`${file} cannot be read, so it is not known which server Codex calls. ${messageOf(error)}`, 2)
  }
}

function profileIn(args: string[]): string | undefined {
  return /(?:^|\0)(?:-p[\0=]?|--profile[\0=])([\w-]+)/.exec(args.join('\0'))?.[1]
}

export const codex: Pointer = ({ args, env }, { endpoint, upstream }) => {
  if (args.includes('--oss'))
    throw new Problem('With --oss, Codex cannot be pointed at TriSoul. Give it that server as a model provider.', 2)
  const served = (url: string, setting: string): string => endpoint.serve(upstream ?? upstreamOf(url, setting))
  const folder = env.CODEX_HOME || join(homedir(), '.codex')
  const profile = profileIn(args)
  const files = ['config.toml', ...(profile ? [`${profile}.config.toml`] : [])]
  const settings = new Map([
    [
      OWN_SERVER,
      endpoint.serveBy('codex', (headers) => upstream ?? (headers['chatgpt-account-id'] ? WITH_CHATGPT : WITH_KEY)),
    ],
    ...files.flatMap((name) => serversIn(join(folder, name))).map(([name, url]) => [name, served(url, name)] as const),
  ])
  const given = args.map((arg) => arg.replace(BASE_URL_SETTING, (_, name, url) => `${name}="${served(url, name)}"`))
  // Settings after a subcommand may replace those before it, so these go beside the user's own.
  const last = given.findLastIndex((arg) => CONFIG_OPTION.test(arg))
  const kept = [...settings].filter(
    ([name]) => !given.some((arg) => arg.replace(/^(?:-c=?|--config=)/, '').startsWith(`${name}=`)),
  )
  return {
    args: given.toSpliced(Math.max(0, last), 0, ...kept.flatMap(([name, url]) => ['-c', `${name}="${url}"`])),
    env,
  }
}
