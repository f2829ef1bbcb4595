import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createSandbox, write } from '@trisoul/testkit'
import { expect, onTestFinished, test } from 'vitest'

test('sessions run side by side in one process, each with its own story, and one is cancelled alone', async () => {
  const box = await createSandbox()
  onTestFinished(() => box.stop())
  await box.configure({ 'consensus.mode': 'off', 'memory.enabled': false })
  await box.start()
  const names = ['red', 'green', 'blue']
  const arrived = new Set<string>()
  const cancel = new AbortController()
  const cancelled = Promise.withResolvers<void>()
  box.model.script = async ({ purpose, step, messages }) => {
    if (purpose !== 'plain') return undefined
    const name = names.find((one) => messages.some(({ content }) => content === `Paint it ${one}`)) ?? ''
    // No request is answered until all three are open, and the blue one has ended.
    if (arrived.add(name).size === names.length) cancel.abort()
    if (name === 'blue') return { hang: true }
    await cancelled.promise
    return step === 0 ? write(`${name}.txt`, name) : `It is ${name}.`
  }

  const folders = names.map(() => box.project())
  const results = await Promise.all([
    box.task('Paint it red', folders[0]),
    box.task('Paint it green', folders[1]),
    box.task('Paint it blue', folders[2], { signal: cancel.signal }).finally(cancelled.resolve),
  ])

  expect(results).toMatchObject([
    { story: { answer: 'It is red.', steps: 2 }, changed: ['red.txt'], error: undefined },
    { story: { answer: 'It is green.', steps: 2 }, changed: ['green.txt'], error: undefined },
    { story: { answer: '' }, changed: [], error: 'Cancelled.' },
  ])
  expect(readFileSync(join(folders[1], 'green.txt'), 'utf8')).toBe('green')
  for (const { conversation, story } of results.slice(0, 2))
    expect(story.usage.calls).toBe((await box.events(conversation, 'ModelCalled')).length)
  // Each has given up its lease.
  expect((await box.cli(['stop'])).stderr).not.toContain('running task')
})

test('a task whose stack cannot start says so, and ends the DSH that had started beside it', async () => {
  const box = await createSandbox()
  onTestFinished(() => box.stop())
  const env = { TRISOUL_NATS_SERVER: join(box.folder, 'no-such-program') }
  const { code, stderr } = await box.cli(['run', 'Paint it red'], { env, cwd: box.project() })
  expect(stderr).toContain('The supervisor did not start.')
  expect(code).toBe(1)
  // A DSH's own file is removed once it has gone.
  expect(readdirSync(box.home.run).filter((name) => name.startsWith('host-'))).toEqual([])
})
