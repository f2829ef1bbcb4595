import { argumentsOf, flawOf } from '@trisoul/drafts'
import type { CommandRun, Reply, StepRequested, ToolCall } from '@trisoul/proto'

const TEST_PATH =
  /(?:^|[/\\\s'"])(?:tests?|specs?|__tests__|__snapshots__|e2e|testdata)[/\\]|(?:^|[/\\\s._'"-])(?:conftest|tests?|spec)[._-]\w/i
const TEST_CLASS = /[a-z0-9](?:Tests?|Spec|IT)\.\w+$/
const CHECK =
  /\b(?:test|tests|pytest|unittest|vitest|jest|mocha|rspec|phpunit|tox|ctest|tsc|typecheck|mypy|lint|eslint|ruff|clippy|check|build|make|mvnw?|gradlew?)\b/
/** Programs whose exit code 1 is an answer, such as "no match", and not a failure. */
const QUERY = /^\s*(?:grep|rg|ls|cat|find|which|diff|test|\[|git (?:grep|diff))\s/
const SHELL_CHANGE =
  /\b(?:sed|perl)\s[^|;&\n]{0,80}-\w*i|\b(?:tee|patch|mv|cp|rm|git apply)\s|(?<![\d&=-])>>?\s*(?!\/dev\/null|&)[\w./"']/

/** The path that a call changes, or its command if that changes files. Undefined if it changes nothing. */
function changeOf(call: ToolCall): string | undefined {
  const { file_path, path, command } = argumentsOf(call)
  if (call.name === 'write' || call.name === 'edit') return String(file_path)
  if (call.name === 'str_replace_editor') return command === 'view' ? undefined : String(path)
  return typeof command === 'string' && SHELL_CHANGE.test(command) ? command : undefined
}

/** A failure is open if the last command failed, or if the last build or test did. */
function failureIsOpen(commands: CommandRun[]): boolean {
  const runs = commands.filter(({ command }) => !QUERY.test(command))
  return Boolean(runs.at(-1)?.failed || runs.findLast(({ command }) => CHECK.test(command))?.failed)
}

/** Why all three souls draft from the start, or undefined if the lead goes first. */
export function reasonForAll({ mode, opensTurn }: StepRequested): string | undefined {
  if (mode === 'full') return 'full mode'
  return mode === 'adaptive' && opensTurn ? "a turn's first step" : undefined
}

/** Why the other two join after seeing that the lead drafted `lead`, or undefined if it goes alone. */
export function reasonToJoin({ mode, commands }: StepRequested, lead: Reply | undefined): string | undefined {
  if (mode !== 'adaptive') return undefined
  if (!lead || flawOf(lead)) return 'the lead has no sound draft'
  if (lead.calls.length === 0) return 'the final answer'
  const changes = lead.calls.flatMap((call) => changeOf(call) ?? [])
  if (changes.some((change) => TEST_PATH.test(change) || TEST_CLASS.test(change))) return 'a change to tests'
  return changes.length > 0 && failureIsOpen(commands) ? 'a change while a failure is open' : undefined
}
