// The mirrors that the user has chosen. Only their variables and their real home are read: the agent can write neither.

import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { XMLParser } from 'fast-xml-parser'
import { parse as parseIni } from 'ini'
import { parse as parseToml } from 'smol-toml'
import { parse as parseYaml } from 'yaml'

/** The variables that name a source of packages. Go's is the only one with "proxy" in its name. */
const VARIABLES = [
  /^(?:npm_config|pnpm_config|yarn|yarn_npm|corepack_npm|bun_config)_(?:.*registry(?:_server)?|disturl|.*mirror)$/i,
  /^(?:PIP|UV)_(?:.*INDEX(?:_URL)?|FIND_LINKS|.*MIRROR)$|^PIPENV_PYPI_MIRROR$/,
  /^CARGO_REGISTRIES_.*_INDEX$|^RUSTUP_DIST_SERVER$|^GOPROXY$|^GOSUMDB$|^MVNW_REPOURL$|^BUNDLE_MIRROR__/,
  /^CONDA_(?:CHANNELS|CHANNEL_ALIAS)$|^HEX_MIRROR$|^PUB_HOSTED_URL$/,
]

interface Source {
  files: string[]
  parse(text: string): unknown
  /** Matches the keys that lead to a mirror, joined by dots. */
  keys: RegExp
}

const parseXml = (text: string): unknown => new XMLParser({ ignoreAttributes: false }).parse(text)
/** `ini` takes an indented line, which goes on with a value, for a key of its own. */
const parsePipConfig = (text: string): unknown => parseIni(text.replace(/\r?\n[ \t]+(?=https?:)/g, ' '))
const parseYarnConfig = (text: string): unknown => parseIni(text.replace(/^(\S+) +/gm, '$1='))

function sourcesOf(home: string, env: NodeJS.ProcessEnv): Source[] {
  const inHome = (...names: string[]): string[] => names.map((name) => join(home, name))
  const inConfig = (name: string): string => join(env.XDG_CONFIG_HOME || join(home, '.config'), name)
  const cargo = env.CARGO_HOME || join(home, '.cargo')
  return [
    { files: [...inHome('.npmrc'), inConfig('pnpm/rc')], parse: parseIni, keys: /(?:registry|disturl|mirror)$/ },
    { files: inHome('.yarnrc'), parse: parseYarnConfig, keys: /registry$/ },
    { files: inHome('.yarnrc.yml'), parse: parseYaml, keys: /npmRegistryServer$/ },
    { files: inHome('.bunfig.toml'), parse: parseToml, keys: /^install\.(?:registry|scopes)/ },
    {
      files: ['/etc/pip.conf', ...inHome('.pip/pip.conf'), inConfig('pip/pip.conf')],
      parse: parsePipConfig,
      keys: /(?:index[-_]url|find[-_]links)$/,
    },
    { files: ['/etc/uv/uv.toml', inConfig('uv/uv.toml')], parse: parseToml, keys: /index[-.]url$|find-links$/ },
    { files: inHome('.condarc', '.mambarc'), parse: parseYaml, keys: /channel/ },
    { files: [join(cargo, 'config.toml'), join(cargo, 'config')], parse: parseToml, keys: /\.(?:registry|index)$/ },
    { files: [inConfig('go/env')], parse: parseIni, keys: /^GO(?:PROXY|SUMDB)$/ },
    { files: inHome('.m2/settings.xml'), parse: parseXml, keys: /\.(?:mirror|repository|pluginRepository)\.url$/ },
    { files: inHome('.gemrc', '.bundle/config'), parse: parseYaml, keys: /sources$|^BUNDLE_MIRROR__/ },
    { files: inHome('.nuget/NuGet/NuGet.Config'), parse: parseXml, keys: /packageSources\.add\.@_value$/ },
    {
      files: [...inHome('.composer/config.json'), inConfig('composer/config.json')],
      parse: JSON.parse,
      keys: /^repositories.*\.url$/,
    },
  ]
}

function valuesAt(keys: RegExp, value: unknown, path: string[] = []): string[] {
  if (typeof value === 'string') return keys.test(path.join('.')) ? [value] : []
  if (Array.isArray(value)) return value.flatMap((one) => valuesAt(keys, one, path))
  return Object.entries(value ?? {}).flatMap(([key, one]) => valuesAt(keys, one, [...path, key]))
}

function valuesIn(file: string, { parse, keys }: Source): string[] {
  try {
    return valuesAt(keys, parse(new TextDecoder().decode(readFileSync(file))))
  } catch {
    return [] // It is missing, or its own tool cannot read it either.
  }
}

function addressOf(text: string): string[] {
  const url = URL.parse(text)
  return url ? [`${url.hostname}:${url.port || (url.protocol === 'http:' ? 80 : 443)}`] : []
}

/** Each as `host:port`. */
export function mirrorsOf(home: string, env: NodeJS.ProcessEnv): string[] {
  const values = [
    ...Object.entries(env).flatMap(([name, value = '']) => (VARIABLES.some((one) => one.test(name)) ? value : [])),
    ...sourcesOf(home, env).flatMap((source) => source.files.flatMap((file) => valuesIn(file, source))),
  ]
  return values.flatMap((value) => value.match(/https?:\/\/[^\s,|]+/gi) ?? []).flatMap(addressOf)
}
