// Each host's tools, as data.
import { FREEFORM, type Guess, type Language, type Tool, type ToolTable } from './table.ts'

/** TriSoul's own tools, which are the same in every host. */
const OWN: ToolTable = {
  obs_recall: { does: 'read', reach: 'names', whole: true, subject: 'id' },
  trisoul_recall: { does: 'read', reach: 'names', whole: true, subject: 'query' },
  task_original: { does: 'other', whole: true },
  web_fetch: { does: 'browse', whole: true, subject: 'url' },
  run_verify: { does: 'verify', files: 'files', whole: true },
}

const shell = (language: Language): Tool => ({
  does: 'run',
  language,
  source: 'command',
  workdir: 'workdir',
  background: 'run_in_background',
  unusual: ['run_in_background', 'sandbox_permissions'],
  caption: 'description',
})

const DSH: ToolTable = {
  ...OWN,
  read: { does: 'read', path: 'file_path', reach: 'file', whole: true },
  read_image: { does: 'read', path: 'file_path', reach: 'file', whole: true },
  grep: { does: 'read', path: 'path', reach: 'tree', subject: 'pattern' },
  glob: { does: 'read', path: 'path', reach: 'names', subject: 'pattern' },
  write: { does: 'write', path: 'file_path', content: 'content', thenRun: 'then_run', caption: 'description' },
  edit: {
    does: 'replace',
    path: 'file_path',
    old: 'old_string',
    new: 'new_string',
    all: 'replace_all',
    anyLineEnding: true,
    thenRun: 'then_run',
    caption: 'description',
  },
  str_replace_editor: {
    by: 'command',
    cases: {
      view: { does: 'read', path: 'path', reach: 'file', whole: true },
      create: { does: 'write', path: 'path', content: 'file_text', onlyNew: true, whole: true },
      insert: { does: 'insert', path: 'path', afterLine: 'insert_line', text: 'new_str', whole: true },
    },
    otherwise: { does: 'replace', path: 'path', old: 'old_str', new: 'new_str', whole: true },
  },
  bash: shell('bash'),
  pwsh: shell('pwsh'),
  terminal_send: { does: 'run', language: 'bash', source: 'text', typed: true },
  run_code: { does: 'run', language: 'javascript', source: 'code', caption: 'description' },
  todo_write: { does: 'plan', items: 'todos' },
  job_output: { does: 'poll' },
  job_list: { does: 'poll' },
  list_agents: { does: 'poll' },
  wait_agent: { does: 'poll' },
  terminal_read: { does: 'poll' },
  web_search: { does: 'browse', subject: 'queries' },
  skill: { does: 'other', whole: true, instructs: true },
  ask_user_question: { does: 'other', whole: true, instructs: true, asks: true },
  exit_plan_mode: { does: 'other', whole: true, instructs: true, asks: true },
  job_kill: { does: 'other' },
  send_message: { does: 'other' },
  interrupt_agent: { does: 'other' },
  report: { does: 'other' },
  subagent: { does: 'other', caption: 'description', whole: true },
  subagent_fork: { does: 'other', caption: 'description', whole: true },
}

const CHANGES_FILES = /write|edit|replace|create|insert|append|patch|delete|remove/i

const guessedShell = (source: string, workdir: string): Guess => ({
  needs: workdir === 'workdir' ? [source] : [source, workdir],
  tool: { does: 'run', language: 'bash', source, workdir, guessed: true },
})

/** An agent behind the endpoint has no other guard, so a tool that looks like a shell or an edit is judged as one. */
const BEHIND_THE_ENDPOINT: ToolTable = {
  ...OWN,
  '*': {
    guesses: [
      ...['input', 'patch', 'patchText', FREEFORM].map(
        (patch): Guess => ({ named: /patch/i, needs: [patch], tool: { does: 'patch', patch, guessed: true } }),
      ),
      ...['path', 'file_path', 'filePath', 'target_file'].map(
        (path): Guess => ({ named: CHANGES_FILES, needs: [path], tool: { does: 'alter', path, guessed: true } }),
      ),
      ...['command', 'cmd'].flatMap((source) => ['cwd', 'workdir'].map((folder) => guessedShell(source, folder))),
    ],
  },
}

const PLAIN_DSH: ToolTable = { ...BEHIND_THE_ENDPOINT, ...DSH, run_code: { does: 'nest', caption: 'description' } }

const PI: ToolTable = {
  ...BEHIND_THE_ENDPOINT,
  read: { does: 'read', path: 'path', reach: 'file', whole: true, expands: true },
  grep: { does: 'read', path: 'path', reach: 'tree', subject: 'pattern', expands: true },
  find: { does: 'read', path: 'path', reach: 'names', subject: 'pattern', expands: true },
  ls: { does: 'read', path: 'path', reach: 'names', expands: true },
  write: { does: 'write', path: 'path', content: 'content', expands: true },
  edit: {
    does: 'replace',
    path: 'path',
    old: 'oldText',
    new: 'newText',
    list: 'edits',
    anyLineEnding: true,
    forgiving: true,
    expands: true,
  },
  bash: { does: 'run', language: 'bash', source: 'command' },
  powershell: { does: 'run', language: 'pwsh', source: 'command' },
  codemode: { does: 'nest' },
}

const OPENCODE: ToolTable = {
  ...BEHIND_THE_ENDPOINT,
  read: { does: 'read', path: 'filePath', reach: 'file', whole: true },
  grep: { does: 'read', path: 'path', reach: 'tree', subject: 'pattern' },
  glob: { does: 'read', path: 'path', reach: 'names', subject: 'pattern' },
  list: { does: 'read', path: 'path', reach: 'names' },
  write: { does: 'write', path: 'filePath', content: 'content' },
  edit: {
    does: 'replace',
    path: 'filePath',
    old: 'oldString',
    new: 'newString',
    all: 'replaceAll',
    anyLineEnding: true,
    forgiving: true,
    creates: true,
  },
  apply_patch: { does: 'patch', patch: 'patchText' },
  bash: { does: 'run', language: 'bash', source: 'command', workdir: 'workdir', caption: 'description' },
  todowrite: { does: 'plan', items: 'todos' },
  webfetch: { does: 'browse', subject: 'url' },
  websearch: { does: 'browse', subject: 'query' },
  skill: { does: 'other', whole: true, instructs: true },
  question: { does: 'other', whole: true, instructs: true },
  task: { does: 'other', caption: 'description', whole: true },
  batch: { does: 'nest' },
}

/** Claude Code's shells take no folder. `located` gives them one, under a name that a model would not write by habit. */
const LOCATED = 'locatedIn'

const claudeShell = (language: Language): Tool => ({
  does: 'run',
  language,
  source: 'command',
  workdir: LOCATED,
  keepsFolder: true,
  background: 'run_in_background',
  unusual: ['run_in_background', 'dangerouslyDisableSandbox'],
  caption: 'description',
})

const looseEdit = (all: string): Tool => ({
  does: 'replace',
  path: 'file_path',
  old: 'old_string',
  new: 'new_string',
  all,
  anyLineEnding: true,
  forgiving: true,
  creates: true,
})

/** A command that goes on by itself, while the agent hears what it prints. */
const monitor = (workdir: string): Tool => ({
  does: 'run',
  language: 'bash',
  source: 'command',
  workdir,
  background: 'command',
  unusual: ['command'],
  caption: 'description',
})

const CLAUDE_CODE: ToolTable = {
  ...BEHIND_THE_ENDPOINT,
  Read: { does: 'read', path: 'file_path', reach: 'file', whole: true, expands: true },
  Grep: { does: 'read', path: 'path', reach: 'tree', subject: 'pattern', expands: true },
  Glob: { does: 'read', path: 'path', reach: 'names', subject: 'pattern', expands: true },
  Write: { does: 'write', path: 'file_path', content: 'content', expands: true },
  Edit: { ...looseEdit('replace_all'), expands: true },
  NotebookEdit: { does: 'alter', path: 'notebook_path', expands: true },
  Bash: claudeShell('bash'),
  PowerShell: claudeShell('pwsh'),
  TodoWrite: { does: 'plan', items: 'todos' },
  BashOutput: { does: 'poll' },
  TaskOutput: { does: 'poll' },
  WebFetch: { does: 'browse', subject: 'url' },
  WebSearch: { does: 'browse', subject: 'query' },
  Skill: { does: 'other', whole: true, instructs: true },
  AskUserQuestion: { does: 'other', whole: true, instructs: true },
  ExitPlanMode: { does: 'other', whole: true, instructs: true },
  Agent: { does: 'other', caption: 'description', whole: true },
  Task: { does: 'other', caption: 'description', whole: true },
  Monitor: monitor(LOCATED),
  // Its script can only start subagents, and their steps come through the endpoint.
  Workflow: { does: 'other', caption: 'description', whole: true },
  EnterWorktree: { does: 'other', moves: true },
  ExitWorktree: { does: 'other', moves: true },
  ToolSearch: { does: 'other', subject: 'query', whole: true },
  ReportFindings: { does: 'other' },
  ListAgents: { does: 'poll' },
}

const CODEX: ToolTable = {
  ...BEHIND_THE_ENDPOINT,
  // A script prints what it likes, often as one line of JSON, and Codex cuts that itself.
  exec: { does: 'nest', script: FREEFORM, whole: true },
  exec_command: { does: 'run', language: 'bash', source: 'cmd', workdir: 'workdir', caption: 'justification' },
  write_stdin: { does: 'run', language: 'bash', source: 'chars', typed: true },
  apply_patch: { does: 'patch', patch: FREEFORM },
  view_image: { does: 'read', path: 'path', reach: 'file', whole: true },
  update_plan: { does: 'other' },
  tool_search: { does: 'other', subject: 'query', whole: true },
  wait: { does: 'poll', whole: true },
  'clock.sleep': { does: 'poll' },
  'collaboration.spawn_agent': { does: 'other', caption: 'task_name' },
  'collaboration.wait_agent': { does: 'poll' },
  'collaboration.list_agents': { does: 'poll' },
}

/** Qwen Code began as a copy of Gemini CLI. They differ in the argument that names a folder. */
const geminisTools = (searched: string, workdir: string): ToolTable => ({
  ...BEHIND_THE_ENDPOINT,
  read_file: { does: 'read', path: 'file_path', reach: 'file', whole: true },
  list_directory: { does: 'read', path: searched, reach: 'names' },
  grep_search: { does: 'read', path: searched, reach: 'tree', subject: 'pattern' },
  glob: { does: 'read', path: searched, reach: 'names', subject: 'pattern' },
  write_file: { does: 'write', path: 'file_path', content: 'content' },
  run_shell_command: {
    does: 'run',
    language: 'bash',
    source: 'command',
    workdir,
    background: 'is_background',
    unusual: ['is_background'],
    caption: 'description',
  },
})

const GEMINI_CLI: ToolTable = {
  ...geminisTools('dir_path', 'dir_path'),
  replace: { ...looseEdit('allow_multiple'), caption: 'instruction' },
  web_fetch: { does: 'browse', whole: true, subject: 'prompt' },
  google_web_search: { does: 'browse', subject: 'query' },
  list_background_processes: { does: 'poll' },
  read_background_output: { does: 'poll' },
  update_topic: { does: 'other', caption: 'title' },
  activate_skill: { does: 'other', whole: true, instructs: true },
  invoke_agent: { does: 'other', caption: 'agent_name', whole: true },
}

const QWEN_CODE: ToolTable = {
  ...geminisTools('path', 'directory'),
  edit: looseEdit('replace_all'),
  notebook_edit: { does: 'alter', path: 'notebook_path' },
  tool_call: { does: 'nest', name: 'name', given: 'arguments' },
  tool_search: { does: 'other', subject: 'query', whole: true },
  monitor: monitor('directory'),
  todo_write: { does: 'plan', items: 'todos' },
  list_agents: { does: 'poll' },
  skill: { does: 'other', whole: true, instructs: true },
  agent: { does: 'other', caption: 'description', whole: true },
}

/** The agents that the endpoint knows by their tools. */
export const AGENTS: Record<string, ToolTable> = {
  'plain-dsh': PLAIN_DSH,
  pi: PI,
  opencode: OPENCODE,
  'claude-code': CLAUDE_CODE,
  codex: CODEX,
  'gemini-cli': GEMINI_CLI,
  'qwen-code': QWEN_CODE,
}
export const UNKNOWN_HOST = 'unknown'

const TABLES: Record<string, ToolTable> = { dsh: DSH, ...AGENTS, [UNKNOWN_HOST]: BEHIND_THE_ENDPOINT }

/** The tools of the host that an event names. An event that names none comes from DSH. */
export function toolsOf(host = ''): ToolTable {
  const table = TABLES[host || 'dsh']
  if (!table) throw new Error(`The tools of the host ${JSON.stringify(host)} are not known.`)
  return table
}
