import { argumentsOf, commandOf } from '@trisoul/drafts'
import type { ContextEntry, ToolCall } from '@trisoul/proto'

const ERROR_LINE = /^.*(?:\w*(?:Error|Exception)\b|\b(?:error|FAIL(?:ED)?|panic|fatal)\b).*$/m
const ERROR_CHARS = 100
const COMMAND_CHARS = 200

/** What a context's calls say of the work, by each call's place in the context. */
export interface Work {
  /** For each tool result, by its entry: why it may go. */
  reasons: Map<number, 'superseded' | 'solved' | 'finished' | 'old' | 'current'>
  /** The path that each assistant entry changed. */
  changes: Map<number, string[]>
  /** A line of each failure that nothing has solved since, by the entry of its result. */
  openErrors: Map<number, string>
  /** The plan's items that are not done, as each `todo_write` left them, by its entry. */
  undone: Map<number, string[]>
}

function subjectOf(call: ToolCall): { path?: string; command?: string; key: string } {
  const { file_path, path, offset, limit } = argumentsOf(call)
  const file = file_path ?? (call.name === 'str_replace_editor' ? path : undefined)
  return {
    path: typeof file === 'string' ? file : undefined,
    command: commandOf(call)?.slice(0, COMMAND_CHARS),
    key: call.name === 'read' ? `${file} ${offset} ${limit}` : call.name + call.arguments,
  }
}

const changesFile = (call: ToolCall): boolean =>
  /^(?:write|edit)$/.test(call.name) || (call.name === 'str_replace_editor' && argumentsOf(call).command !== 'view')

function todosOf(call: ToolCall): { content: string; status: string }[] {
  const { todos } = argumentsOf(call)
  return call.name === 'todo_write' && Array.isArray(todos)
    ? todos.map((todo) => ({ content: String(todo?.content), status: String(todo?.status) }))
    : []
}

/** Reads a whole context, from its end, since it is what came later that makes a result stale. */
export function readWork(entries: ContextEntry[], tailStart: number): Work {
  const work: Work = { reasons: new Map(), changes: new Map(), openErrors: new Map(), undone: new Map() }
  const results = new Map<string, ContextEntry>()
  const later = {
    calls: new Set<string>(),
    changed: new Set<string>(),
    run: new Set<string>(),
    passed: new Set<string>(),
    inTail: new Set<string>(),
  }
  let done = 0
  const finishedAt = entries.reduce((last, { calls }, at) => {
    const todos = calls.flatMap(todosOf)
    const count = todos.length > 0 ? todos.filter(({ status }) => status === 'completed').length : done
    const grew = count > done
    done = count
    return grew ? at : last
  }, -1)

  for (const [at, entry] of [...entries.entries()].reverse()) {
    if (entry.role === 'tool') results.set(entry.call, entry)
    for (const call of entry.calls.toReversed()) {
      const result = results.get(call.id)
      if (!result) continue
      const { path, command, key } = subjectOf(call)
      const open = result.failed && command !== undefined && !later.run.has(command)
      const stale = later.calls.has(key) || (call.name === 'read' && later.changed.has(path ?? ''))
      const inUse = open || (call.name === 'read' && later.inTail.has(path ?? ''))
      const solved = result.failed && later.passed.has(command ?? path ?? '')
      work.reasons.set(
        result.entry,
        solved ? 'solved' : stale ? 'superseded' : inUse ? 'current' : at < finishedAt ? 'finished' : 'old',
      )
      const error =
        open &&
        ERROR_LINE.exec(result.text.slice(-20_000).replace(/(?<=.{500}).+/g, ''))?.[0]
          .trim()
          .slice(0, ERROR_CHARS)
      if (error) work.openErrors.set(result.entry, error.toWellFormed())
      if (call.name === 'todo_write')
        work.undone.set(
          entry.entry,
          todosOf(call).flatMap((todo) => (todo.status === 'completed' ? [] : todo.content)),
        )
      if (path && changesFile(call) && (!result.failed || /\[then_run:failed\]/.test(result.text))) {
        later.changed.add(path)
        work.changes.set(entry.entry, [...(work.changes.get(entry.entry) ?? []), path])
      }
      later.calls.add(key)
      if (command) later.run.add(command)
      if (!result.failed) later.passed.add(command ?? path ?? '')
      if (path && at >= tailStart) later.inTail.add(path)
    }
  }
  return work
}
