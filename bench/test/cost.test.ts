import { execSync } from 'node:child_process'
import { estimateTokens } from '@trisoul/prompting'
import { makeFolder } from '@trisoul/testkit'
import { changesFiles, meaningOf, onlyChecks, toolsOf } from '@trisoul/tool-calls'
import { expect, test } from 'vitest'
import { secondsOf } from '../src/cost/flash.ts'
import { prepareWorkspace, standInFor } from '../src/cost/stand-ins.ts'

function readingOf(command) {
  const meaning = meaningOf({ name: 'bash', arguments: JSON.stringify({ command }) }, toolsOf())
  return [meaning.kind, changesFiles(meaning), onlyChecks(command)]
}

test.each([
  'grep -rn marker src',
  'pytest marker',
  'pip install marker && pytest',
  'python3 marker.py',
  "cat > marker.c <<'EOF'\nint main;\nEOF",
  'echo marker > a.c && gcc a.c',
])('the stand-in of %j is the same kind of call, as long, and only prints the result', (recorded) => {
  const cwd = makeFolder()
  prepareWorkspace(cwd)
  const calls = [{ command: recorded, output: 'What it printed.', exitCode: 0 }]
  const { command } = standInFor({ message: '', calls, reasoningTokens: 100, outputTokens: 600 }, cwd, '')
  expect(readingOf(command)).toEqual(readingOf(recorded))
  expect(command).not.toContain('marker')
  expect(estimateTokens(command) / 500).toBeCloseTo(1, 1)
  expect(execSync(command, { cwd, encoding: 'utf8' })).toBe('What it printed.')
})

test("calls side by side take the longest one's time, and a round of trials takes a step's commands again", () => {
  const run = { seconds: 30, tokens: { output: 1000 }, steps: [{}, {}] }
  const waits = (...calls) => calls.map(([stage, tokens]) => ({ stage, tokens }))
  expect(secondsOf(run, waits(['0', 500], ['1', 500]), 0)).toBe(30)
  expect(secondsOf(run, waits(['0', 500], ['0', 700], ['0 ballot', 300], ['1', 500]), 1)).toBe(15 + 20 + 10)
})
