// A recorded command is never run. Its stand-in is as long, prints the recorded result, and is the same kind of call.
import { hash } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { changesFiles, meaningOf, onlyChecks, toolsOf } from '@trisoul/tool-calls'
import { CHARS_PER_TOKEN } from '../figures.ts'
import type { RecordedStep } from '../flash-runs.ts'

/** What the rest of a call takes, which is not filler. */
const CALL_TOKENS = 25
const WORD = /(.{6})./g
const LINE = /.{1,70}/g

/** Text of about that many tokens, which never repeats itself, and is the same for the same seed. */
export function filler(seed: string, tokens: number): string {
  const outputLength = Math.ceil((Math.max(0, tokens) * CHARS_PER_TOKEN) / 2)
  return hash('shake128', seed, { outputLength, outputEncoding: 'hex' }).replace(WORD, '$1 ')
}

export function prepareWorkspace(cwd: string): void {
  for (const folder of ['src', 'results']) mkdirSync(join(cwd, folder))
  for (const script of ['show', 'test.sh'])
    writeFileSync(join(cwd, script), 'cat "results/$1"; exit "$(cat "results/$1.exit")"\n')
}

/** The step's commands as one, with its result put in place. Equal commands with equal `salt` get one stand-in. */
export function standInFor(step: RecordedStep, cwd: string, salt: string): { id: string; command: string } {
  const recorded = step.calls.map(({ command }) => command).join('\n')
  const id = hash('md5', salt + recorded).slice(0, 8)
  writeFileSync(join(cwd, 'results', id), step.calls.map(({ output }) => output).join('\n'))
  writeFileSync(join(cwd, 'results', `${id}.exit`), step.calls.at(-1)?.exitCode === 0 ? '0' : '1')

  const meaning = meaningOf({ name: 'bash', arguments: JSON.stringify({ command: recorded }) }, toolsOf())
  const runs = {
    look: `cat results/${id}`,
    check: `${onlyChecks(recorded) ? '' : 'sh -c :; '}sh test.sh ${id}`,
    change: `sh show ${id}`,
    other: `sh show ${id}`,
  }[meaning.kind]
  const written = step.outputTokens - step.reasoningTokens - step.message.length / CHARS_PER_TOKEN
  const body = filler(id, written - CALL_TOKENS)
  if (!changesFiles(meaning)) return { id, command: `${runs} # ${body}` }
  return { id, command: `cat > src/${id}.txt <<'EOF'\n${body.replace(LINE, '$&\n')}EOF\n${runs}` }
}
