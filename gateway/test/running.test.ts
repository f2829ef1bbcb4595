import { expect, onTestFinished, test, vi } from 'vitest'
import { RunningCalls } from '../endpoint/running.ts'

test("a call's checkpoint is closed after ten minutes, and its outcome still counts when it comes", async () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const heard = []
  const running = new RunningCalls({
    call: async (_conversation, _call, run) => heard.push(await run()),
    calledLate: (_conversation, _call, outcome) => heard.push(outcome),
  })
  const [conversation, outcome] = [{}, { text: 'edited', isError: false, failed: false }]
  await running.begin(conversation, { id: 'a' })
  await vi.advanceTimersByTimeAsync(11 * 60_000)
  await running.end(conversation, new Map([['a', outcome]]), false)
  expect(heard).toEqual([{ outcome: undefined, shared: true }, outcome])
})
