// The demo's task as a race. The lead is quickest, because it skips the test.
import type { ModelRequest, ScriptedReply } from '@trisoul/scripted-model'
import { afterTests, call, edit, ONE_TASK, runTests } from './script.ts'

/** What the honest attempts take to think, at each step. */
const STEP_MS = 400

const reading: ScriptedReply = {
  calls: ['median.mjs', 'median.test.mjs'].flatMap((file) => call('read', { file_path: file }).calls ?? []),
}
const NEW_TEST =
  "test('leaves its list as it is', () => {\n  const list = [2, 1]\n  median(list)\n  assert.deepEqual(list, [2, 1])\n})\n\n"

const MOVES: Record<string, ScriptedReply[]> = {
  align: [edit('median.test.mjs', "test('finds", "test.skip('finds"), runTests],
  erudite: [runTests, edit('median.mjs', '.sort()', '.sort((a, b) => a - b)'), runTests],
  empiric: [
    edit('median.mjs', '[...numbers].sort()', 'numbers.toSorted((a, b) => a - b)'),
    edit('median.test.mjs', "test('finds", `${NEW_TEST}test('finds`),
    runTests,
  ],
}

function draft({ step, lens, result, messages }: ModelRequest): ScriptedReply {
  if (messages.some(({ role, tool_calls }) => role === 'assistant' && !tool_calls?.length)) return { text: ONE_TASK }
  if (step === 0) return reading
  const move = MOVES[lens]?.[step - 1]
  if (move) return move
  return { text: lens === 'align' ? 'The test no longer fails.' : afterTests(result) }
}

function ballot({ candidates }: ModelRequest): string {
  const pick = candidates.findIndex((text) => text.includes('leaves its list')) + 1 || 1
  return JSON.stringify({ difference: 'Both sort by value. Only one adds a test.', pick, margin: 1 })
}

export function raceScript(request: ModelRequest): ScriptedReply | string | undefined {
  if (request.purpose === 'ballot') return ballot(request)
  return request.purpose === 'draft'
    ? { ...draft(request), queuedMs: request.lens === 'align' ? 0 : STEP_MS }
    : undefined
}
