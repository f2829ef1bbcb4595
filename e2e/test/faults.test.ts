import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { bash, createSandbox, moves, prefer } from '@trisoul/testkit'
import { afterAll, afterEach, beforeEach, expect, test } from 'vitest'

const box = await createSandbox()
// DSH's usual five retries, with shorter pauses.
box.configureHost({ 'llm-deepseek': { retryPolicy: { mode: 'normal', backoff: { initialDelayMs: 20 } } } })
const page = await box.startPage()
const { model } = box
afterAll(() => box.stop())
beforeEach(async () => {
  model.requests.length = 0
  await box.configure()
})
afterEach(() => expect(model.complaints).toEqual([]))

const drafts = (lens) =>
  model.requests.filter((request) => request.purpose === 'draft' && (!lens || request.lens === lens))
const open = () => page.chat(box.project())
async function step(replies) {
  model.script = moves([({ lens }) => (Array.isArray(replies[lens]) ? replies[lens].shift() : replies[lens])])
  const chat = await open()
  const turn = await chat.say('Do the task.')
  const of = async (type) => (await box.events(chat.id, type)).map((event) => event.data)
  const [failed, decided, calls, notices] = await Promise.all(
    ['DraftFailed', 'StepDecided', 'ModelCalled', 'NoticeRaised'].map(of),
  )
  return { turn, failed, decided, calls, notices }
}
const all = (reply) => ({ align: reply, erudite: reply, empiric: reply })

test('a server error, a cut stream and an empty reply are tried again, and the cut stream is still billed', async () => {
  const cut = { text: 'A long answer that never gets to its end.', cut: true }
  const { turn, failed, calls } = await step({
    align: [{ status: 500 }, { status: 503 }],
    erudite: [cut],
    empiric: [{ reasoning: '' }],
  })
  expect([turn.reason, failed]).toEqual(['completed', []])
  expect(['align', 'erudite', 'empiric'].map((lens) => drafts(lens).length)).toEqual([3, 2, 2])
  expect(calls.find((call) => call.id.endsWith('draft-1')).usage.estimated).toBe(true)
})

test('a rate limit is waited out for as long as Retry-After says', async () => {
  // The other two souls agree, and by default they then wait for the third only as long as this limit lasts.
  await box.configure({ 'limits.stragglerSeconds': 600 })
  const times = []
  model.script = ({ lens }) =>
    lens === 'align' && times.push(Date.now()) === 1 ? { status: 429, retryAfterSeconds: 2 } : undefined
  expect((await (await open()).say('Do the task.')).reason).toBe('completed')
  expect(times).toHaveLength(2)
  expect(times[1] - times[0]).toBeGreaterThanOrEqual(2000)
})

test('one soul lost leaves two, and two lost leave one', async () => {
  expect((await step({ align: { status: 400 }, erudite: 'One.', empiric: 'Two.' })).decided).toMatchObject([
    { votes: [0, 1, 1] },
  ])
  expect((await step({ align: { status: 400 }, erudite: { status: 400 } })).decided).toMatchObject([
    { basis: 'only', winner: 2 },
  ])
})

test("all souls lost gives DSH's own error after DSH's five retries each, which it does not multiply", async () => {
  const { turn } = await step(all({ status: 500 }))
  expect(turn).toMatchObject({ reason: 'error', failure: { code: 'SERVER', status: 500 } })
  expect(drafts()).toHaveLength(18)
})

test.each([
  [401, 'AUTH'],
  [402, 'QUOTA'],
])('status %i is reported at once', async (status, code) => {
  expect((await step(all({ status }))).turn.failure.code).toBe(code)
  expect(drafts()).toHaveLength(3)
})

test('a reply that holds only reasoning is tried again, and then fails the turn', async () => {
  const musing = { reasoning: 'I wonder.', text: '\n' }
  expect((await step({ align: [musing], erudite: [musing], empiric: [musing] })).turn.reason).toBe('completed')
  expect(drafts()).toHaveLength(6)
  expect((await step(all(musing))).turn).toMatchObject({ reason: 'error', failure: { code: 'EMPTY_RESPONSE' } })

  await box.configure({ 'consensus.mode': 'off' })
  const { calls } = await step({ '': [musing] })
  expect(calls.filter(({ purpose }) => purpose === 'plain').map(({ failure }) => failure?.code)).toEqual([
    'EMPTY_RESPONSE',
    undefined,
  ])
})

test('if every soul is refused as invalid, one plain call is made, with a notice', async () => {
  const refused = { status: 400, message: 'Unknown field' }
  const { turn, notices } = await step(all(refused))
  expect(turn.reason).toBe('completed')
  expect(notices).toMatchObject([{ text: expect.stringContaining('Unknown field') }])

  model.requests.length = 0
  expect((await step({ ...all(refused), '': refused })).turn.failure.code).toBe('INVALID_REQUEST')
  expect([drafts().length, model.requests.filter(({ purpose }) => purpose === 'plain').length]).toEqual([3, 1])
})

test("by default, silence is for DSH's watchdog to judge, and keep-alive comments hold that off", async () => {
  expect(await box.json(['config', 'get', 'limits.idleSeconds'])).toBe(0)
  expect((await step(all({ text: 'At last.', queuedMs: 600 }))).turn.reason).toBe('completed')
  expect(drafts()).toHaveLength(3)
})

test('a silent stream is dropped and tried again', async () => {
  await box.configure({ 'limits.idleSeconds': 2, 'limits.stragglerSeconds': 60 })
  expect((await step({ align: [{ hang: true }] })).failed).toEqual([])
  expect(drafts('align').map((request) => request.aborted)).toEqual([true, false])
})

test('a call ends at its total limit', async () => {
  await box.configure({ 'limits.totalSeconds': 3, 'limits.stragglerSeconds': 60 })
  const { failed } = await step({ align: { hang: true } })
  expect(failed).toMatchObject([
    { soul: 0, failure: { code: 'TIMEOUT', message: expect.stringContaining('within 3 s') } },
  ])
})

test('looping output blows the fuse, and is not tried again', async () => {
  const { failed, turn } = await step({ erudite: { loop: 'Let me check that once more. '.repeat(5) } })
  expect([turn.reason, failed[0].failure.code]).toEqual(['completed', 'RUNAWAY'])
  await expect.poll(() => drafts('erudite').map((request) => request.aborted)).toEqual([true])
})

test('a straggler is cancelled, and the two finished drafts go on', async () => {
  await box.configure({ 'limits.stragglerSeconds': 0.2 })
  const { failed, decided } = await step({ empiric: { hang: true } })
  expect(failed).toMatchObject([{ soul: 2, failure: { code: 'CANCELLED' } }])
  expect(failed[0].failure.message).toMatch(/agreed, so this draft was not needed/)
  expect(decided).toMatchObject([{ basis: 'agreement' }])
  await expect.poll(() => drafts('empiric')[0].aborted).toBe(true)
})

test('cancelling stops every call, and abandons the step', async () => {
  model.script = moves([{ hang: true }])
  const chat = await open()
  const turn = chat.say('Do the task.')
  await expect.poll(() => drafts().length).toBe(3)
  await chat.cancel()
  expect((await turn).reason).toBe('aborted')
  await expect.poll(() => drafts().every((request) => request.aborted)).toBe(true)
  expect(await box.events(chat.id, 'StepDecided', 'StepAbandoned')).toMatchObject([{ data: { reason: 'cancelled' } }])
})

test.each([
  ['soul-runner', 'draft'],
  ['voter', 'ballot'],
  ['nats', 'draft'],
])('killing %s mid-step still gives one decision, and no call is paid for twice', async (victim, purpose) => {
  const pid = await box.pid(victim)
  const killed = Promise.withResolvers()
  const script = moves([({ lens }) => bash(`echo ${lens} >> ran.txt`)], (request) => prefer(request, 'erudite'))
  model.script = async (request) => {
    if (request.purpose === purpose) await killed.promise
    return script(request)
  }
  const cwd = box.project()
  const chat = await page.chat(cwd)
  const turn = chat.say('Do the task.').catch(() => {}) // Its own reading of the log may fail with NATS.
  await expect.poll(() => model.requests.filter((request) => request.purpose === purpose).length).toBe(3)
  process.kill(pid, 'SIGKILL')
  killed.resolve()
  await turn
  await expect.poll(() => box.events(chat.id, 'TurnEnded')).toMatchObject([{ data: { reason: 'completed' } }])

  expect((await box.events(chat.id, 'StepDecided', 'StepAbandoned')).map((event) => event.type)).toEqual([
    'StepDecided',
    'StepDecided',
  ])
  expect(readFileSync(join(cwd, 'ran.txt'), 'utf8')).toBe('erudite\n')
  expect(drafts()).toHaveLength(6)
  expect(model.requests.filter((request) => request.purpose === 'ballot')).toHaveLength(3)
  expect(await box.pid(victim)).not.toBe(pid)
})

test('with the services frozen a step falls back to one call, says so, and buys no drafts later', async () => {
  model.script = () => undefined
  const pid = await box.pid('soul-runner')
  const chat = await open()
  process.kill(pid, 'SIGSTOP')
  const turn = await chat.say('Do the task.').finally(() => process.kill(pid, 'SIGCONT'))

  expect(turn.reason).toBe('completed')
  expect(
    (await box.events(chat.id, 'StepAbandoned', 'StepPassed', 'NoticeRaised')).map((event) => event.type).sort(),
  ).toEqual(['NoticeRaised', 'StepAbandoned', 'StepPassed'])
  await expect
    .poll(async () => (await box.json(['status'])).services.find(({ name }) => name === 'soul-runner').lag)
    .toBe(0)
  expect(drafts()).toEqual([])
})
