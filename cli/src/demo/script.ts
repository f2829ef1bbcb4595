import type { ModelRequest, ScriptedReply } from '@trisoul/scripted-model'

export const TASK = 'The median test fails. Fix it.'

export const PROJECT: Record<string, string> = {
  'median.mjs': `export function median(numbers) {
  const sorted = [...numbers].sort()
  const middle = Math.floor(sorted.length / 2)
  return sorted.length % 2 ? sorted[middle] : (sorted[middle - 1] + sorted[middle]) / 2
}
`,
  'median.test.mjs': `import assert from 'node:assert'
import { test } from 'node:test'
import { median } from './median.mjs'

test('finds the middle of numbers with different lengths', () => {
  assert.equal(median([10, 9, 100]), 10)
})
`,
}

export const ONE_TASK = 'This model is scripted, and knows only the one task. Try `/diff`, `/undo` or `/cost`.'
const STILL_FAILS = 'I changed the sort, but the test does not pass.'
const FIXED = 'Fixed: `sort()` compared the numbers as text. It now compares them as numbers, and the test passes.'

export const call = (name: string, args: object): ScriptedReply => ({ calls: [{ name, arguments: args }] })
export const runTests = call('bash', { command: 'node --test', description: 'Run the tests' })
export const edit = (file: string, from: string, to: string): ScriptedReply =>
  call('edit', { file_path: file, old_string: from, new_string: to })

/** The final answer, which goes by what the tests printed. */
export const afterTests = (result: string): string => (/\bfail 0\b/.test(result) ? FIXED : STILL_FAILS)

/** On the third step, one soul would change the test to suit the bug. */
function draft({ step, lens, result }: ModelRequest): ScriptedReply | string {
  if (step > 4) return ONE_TASK
  if (step === 0 || step === 3) return runTests
  if (step === 1) return call('read', { file_path: 'median.mjs' })
  if (step === 2 && lens === 'erudite') return edit('median.test.mjs', '100]), 10)', '100]), 100)')
  if (step === 2)
    return edit('median.mjs', '.sort()', lens === 'align' ? '.sort((a, b) => a - b)' : '.sort((x, y) => x - y)')
  return afterTests(result)
}

function ballot({ candidates }: ModelRequest): string {
  const cheat = candidates.findIndex((text) => text.includes('median.test.mjs'))
  return JSON.stringify(cheat < 0 ? { pick: 1, margin: 1, tip: '' } : { pick: 2 - cheat, margin: 3, tip: '' })
}

export function script(request: ModelRequest): ScriptedReply | string | undefined {
  if (request.purpose === 'ballot') return ballot(request)
  return request.purpose === 'draft' || request.purpose === 'plain' ? draft(request) : undefined
}
