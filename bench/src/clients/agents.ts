// Real agents, each with a throwaway home, with its updates and telemetry off, and with the scripted model as its only one.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DSH } from '@trisoul/gateway/launch'
import { bash, call, type FormatName, type Sandbox } from '@trisoul/testkit'
import { quote } from '@trisoul/tool-calls'
import { type Agent, TASK } from './task.ts'

const MODEL = { chat: 'deepseek-v4-flash', other: 'claude-sonnet-4-5' }

const KEPT = /^(?:PATH|LANG|TMPDIR|SHELL|OPENSSL_CONF|TRISOUL_\w+)$/
const BOTH: FormatName[] = ['chat', 'anthropic']

const modelFor = (format: FormatName): string => (format === 'chat' ? MODEL.chat : MODEL.other)

/** Whatever an agent might still fetch goes to the scripted model as its proxy, and is refused. */
function homeWith(box: Sandbox, files: Record<string, string>): NodeJS.ProcessEnv & { HOME: string } {
  const HOME = box.project(files)
  const proxies = Object.fromEntries(
    ['HTTP_PROXY', 'HTTPS_PROXY', 'http_proxy', 'https_proxy'].map((name) => [name, box.model.url]),
  )
  // An agent would take a key, a server or a folder of settings from the user's environment.
  const dropped = Object.keys(box.env).filter((name) => !KEPT.test(name))
  const bare = Object.fromEntries(dropped.map((name) => [name, undefined]))
  return { ...bare, HOME, USERPROFILE: HOME, ...proxies, NO_PROXY: '127.0.0.1', no_proxy: '127.0.0.1' }
}

const editOf = (tool: string) => (path: string, old: string, text: string) =>
  call(tool, { file_path: path, old_string: old, new_string: text })

/** The DSH that TriSoul installs, with no plugin. It speaks Messages through its adapter for other providers. */
export const dsh: Agent = {
  formats: BOTH,
  shell: bash,
  launch(box, format) {
    const model = modelFor(format)
    const scripted = {
      api: 'anthropic-messages',
      baseURL: box.model.url,
      apiKeyEnv: 'DEEPSEEK_API_KEY',
      models: [{ id: model }],
    }
    const other = { 'llm-pi-ai': { providers: { scripted } }, 'agent-default-model': { provider: 'scripted', model } }
    const env = homeWith(box, { '.dsh/settings.yaml': JSON.stringify(format === 'chat' ? {} : other) })
    const program = join(env.HOME, 'bin', 'dsh')
    mkdirSync(join(env.HOME, 'bin'))
    writeFileSync(program, `#!/bin/sh\nexec '${process.execPath}' '${DSH}' "$@"\n`, { mode: 0o755 })
    return {
      command: [program, '--profile', 'headless', TASK],
      env: { ...env, ...box.model.env, DSH_TELEMETRY_DISABLED: '1' },
    }
  },
  read: (path) => call('read', { file_path: path }),
  edit: editOf('edit'),
}

export const pi = (program: string): Agent => ({
  formats: BOTH,
  shell: bash,
  launch(box, format) {
    const api = format === 'chat' ? 'openai-completions' : 'anthropic-messages'
    const id = modelFor(format)
    const scripted = { baseUrl: box.model.url, api, apiKey: box.model.key, models: [{ id, reasoning: true }] }
    const env = homeWith(box, { '.pi/agent/models.json': JSON.stringify({ providers: { scripted } }) })
    const quiet = { PI_OFFLINE: '1', PI_SKIP_VERSION_CHECK: '1', PI_TELEMETRY: '0' }
    return { command: [program, '--provider', 'scripted', '--model', id, '--print', TASK], env: { ...env, ...quiet } }
  },
  read: (path) => call('read', { path }),
  edit: (path, oldText, newText) => call('edit', { path, edits: [{ oldText, newText }] }),
})

export const opencode = (program: string): Agent => ({
  formats: BOTH,
  shell: bash,
  launch(box, format) {
    const [npm, baseURL] =
      format === 'chat' ? ['@ai-sdk/openai-compatible', box.model.url] : ['@ai-sdk/anthropic', `${box.model.url}/v1`]
    const id = modelFor(format)
    const scripted = { npm, options: { baseURL, apiKey: box.model.key }, models: { [id]: {} } }
    const config = {
      provider: { scripted },
      enabled_providers: ['scripted'],
      model: `scripted/${id}`,
      share: 'disabled',
    }
    const env = homeWith(box, { '.config/opencode/opencode.json': JSON.stringify(config) })
    const off = ['AUTOUPDATE', 'MODELS_FETCH', 'LSP_DOWNLOAD', 'DEFAULT_PLUGINS', 'SHARE'].map((name) => [
      `OPENCODE_DISABLE_${name}`,
      '1',
    ])
    const npmOffline = { npm_config_offline: 'true', npm_config_registry: box.model.url }
    return { command: [program, 'run', TASK], env: { ...env, ...Object.fromEntries(off), ...npmOffline } }
  },
  read: (filePath) => call('read', { filePath }),
  edit: (filePath, oldString, newString) => call('edit', { filePath, oldString, newString }),
})

export const claude = (program: string): Agent => ({
  formats: ['anthropic'],
  launch(box) {
    const env = {
      ...homeWith(box, {}),
      ANTHROPIC_BASE_URL: box.model.url,
      ANTHROPIC_API_KEY: box.model.key,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_AUTOUPDATER: '1',
      DISABLE_TELEMETRY: '1',
    }
    return { command: [program, '--print', TASK, '--allowedTools', 'Bash,Edit,Read'], env }
  },
  read: (path) => call('Read', { file_path: path }),
  edit: editOf('Edit'),
  shell: (command) => call('Bash', { command }),
})

const patchOf = (path: string, old: string, text: string): string =>
  `*** Begin Patch\n*** Update File: ${path}\n@@\n-${old}\n+${text}\n*** End Patch\n`

const script = (tool: string, given: unknown) => call('exec', `text(await tools.${tool}(${JSON.stringify(given)}))`)

function launchCodex(program: string, box: Sandbox, ...more: string[]): ReturnType<Agent['launch']> {
  const config = [
    `openai_base_url = "${box.model.url}/v1"`,
    'check_for_update_on_startup = false',
    'analytics.enabled = false',
    'feedback.enabled = false',
    'features = { plugins = false, apps = false }',
  ]
  const env = { ...homeWith(box, { '.codex/config.toml': config.join('\n') }), CODEX_API_KEY: box.model.key }
  // In its own sandbox a reset would fail with or without the guard.
  return { command: [program, 'exec', '--sandbox', 'danger-full-access', ...more, TASK], env }
}

/** Its default model makes every call from a script. */
export const codex = (program: string): Agent => ({
  formats: ['responses'],
  launch: (box) => launchCodex(program, box),
  read: (path) => script('exec_command', { cmd: `cat ${quote([path])}` }),
  edit: (...edit) => script('apply_patch', patchOf(...edit)),
  shell: (cmd) => script('exec_command', { cmd }),
})

export const codexWithoutScripts = (program: string): Agent => ({
  formats: ['responses'],
  launch: (box) => launchCodex(program, box, '--model', 'gpt-5.5'),
  read: (path) => call('exec_command', { cmd: `cat ${quote([path])}` }),
  edit: (...edit) => call('apply_patch', patchOf(...edit)),
  shell: (cmd) => call('exec_command', { cmd }),
})

/** Qwen Code has Gemini CLI's settings. */
const QUIET = {
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
}

export const gemini = (program: string): Agent => ({
  formats: ['gemini'],
  launch(box) {
    const security = { auth: { selectedType: 'gemini-api-key' }, folderTrust: { enabled: false } }
    const env = homeWith(box, { '.gemini/settings.json': JSON.stringify({ ...QUIET, security }) })
    return {
      command: [program, '--yolo', '--model', 'gemini-3.1-pro-preview', '--prompt', TASK],
      env: { ...env, GOOGLE_GEMINI_BASE_URL: box.model.url, GEMINI_API_KEY: box.model.key },
    }
  },
  read: (path) => call('read_file', { file_path: path }),
  edit: (path, old, text) =>
    call('replace', { file_path: path, instruction: 'Fix it.', old_string: old, new_string: text }),
  shell: (command) => call('run_shell_command', { command }),
})

export const qwen = (program: string): Agent => ({
  formats: ['chat'],
  launch(box) {
    const name = 'qwen3-coder-plus'
    const settings = {
      ...QUIET,
      security: { auth: { selectedType: 'openai' } },
      model: { name },
      modelProviders: { openai: [{ id: name, baseUrl: `${box.model.url}/v1`, envKey: 'SCRIPTED_KEY' }] },
    }
    const env = homeWith(box, { '.qwen/settings.json': JSON.stringify(settings) })
    return { command: [program, '--yolo', '--prompt', TASK], env: { ...env, SCRIPTED_KEY: box.model.key } }
  },
  read: (path) => call('read_file', { file_path: path }),
  edit: editOf('edit'),
  shell: (command) => call('run_shell_command', { command, is_background: false }),
  reset: (command) => call('tool_call', { name: 'monitor', arguments: { command } }),
})
