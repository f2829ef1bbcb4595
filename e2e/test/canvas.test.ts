import { bash, call, counting, createSandbox, moves, sideCalls } from '@trisoul/testkit'
import { afterAll, afterEach, beforeEach, expect, test } from 'vitest'

const box = await createSandbox()
let page = await box.startPage()
const { model } = box
afterAll(() => box.stop())
beforeEach(async () => {
  model.requests.length = 0
  await box.configure({ 'canvas.triggerTokens': 30_000, 'consensus.mode': 'adaptive' })
})
afterEach(() => expect(model.complaints).toEqual([]))

const WORDS = ['Keep the port at 8080, and leave db/ alone.', '请保留所有中文注释。']
/** Long results, which handles can replace, and then long talk, which only a rewrite can. */
const move = (index) =>
  index % 100 < 50
    ? { command: `seq ${index} 900` }
    : {
        command: 'true',
        text: `Thought ${index}. ${'Thinking aloud, at length. '.repeat(20)}${String(index).repeat(900)}`,
      }
const talk = (index) => move(50 + (index % 50))
const lastRequest = () => model.requests.findLast(({ purpose }) => purpose === 'draft' || purpose === 'plain')
const lastText = () =>
  lastRequest()
    .messages.map(({ content }) => content)
    .join('\n')

async function expectBounded(id) {
  const applied = await box.events(id, 'SurgeryApplied')
  expect(applied.length).toBeGreaterThanOrEqual(5)
  expect(new Set(applied.map(({ data }) => data.tier))).toEqual(new Set([1, 2]))
  for (const words of WORDS) expect(lastText()).toContain(words)
  expect(lastText()).toMatch(/Current runtime context.*<state>|<state>.*Current runtime context/s)
  expect(Math.max(...(await box.events(id, 'ContextMeasured')).map(({ data }) => data.tokens))).toBeLessThan(50_000)
}

test('200 steps on the page stay bounded, keep the words, and reopen', async () => {
  const chat = await page.chat(box.project())
  for (const [turn, words] of WORDS.entries()) {
    model.script = counting(100 * (turn + 1), move)
    expect((await chat.say(words)).reason).toBe('completed')
  }
  await expectBounded(chat.id)
  await box.cli(['stop'])
  page = await box.startPage()
  expect((await page.resume(chat.id).say('And now?')).reason).toBe('completed')
  expect(lastText()).toContain('<earlier-work>')
})

test('so do 200 steps headless', async () => {
  model.script = counting(200, move)
  const { conversation, code } = await box.run(WORDS.join('\n'), box.project(), 'consensus.mode=off')
  expect(code).toBe(0)
  await expectBounded(conversation)
})

test('a rewrite that loses a probed fact is tried twice, and the context stays', async () => {
  model.script = counting(40, talk, (request) =>
    request.purpose === 'rewrite' ? 'Things happened.' : sideCalls(request),
  )
  const chat = await page.chat(box.project())
  await chat.say('Go')
  await expect
    .poll(async () =>
      (await box.events(chat.id, 'RewriteRejected', 'SurgeryAbandoned', 'SurgeryApplied')).map(({ type }) => type),
    )
    .toEqual(['RewriteRejected', 'RewriteRejected', 'SurgeryAbandoned'])
  expect(model.requests.findLast(({ purpose }) => purpose === 'rewrite').prompt).toContain('with: bash')
  expect(lastText()).toContain('Thought 50.')
})

test.each([
  ['rewrite', 'surgeon'],
  ['answer', 'canvas'],
])('killed during the %s call, the %s applies its surgery once', async (purpose, service) => {
  const pid = await box.pid(service)
  let killed = false
  await box.configure({ 'canvas.triggerTokens': 30_000, 'consensus.mode': 'off' })
  model.script = counting(35, talk, (request) => {
    if (request.purpose === purpose && !killed) killed = process.kill(pid, 'SIGKILL')
    return sideCalls(request)
  })
  const chat = await page.chat(box.project())
  await chat.say('Go')
  await expect.poll(() => box.events(chat.id, 'RewriteAccepted')).toHaveLength(1)
  await chat.say('Again')
  expect([killed, (await box.events(chat.id, 'SurgeryApplied')).length]).toEqual([true, 1])
  expect(model.requests.filter((request) => request.purpose === purpose)).toHaveLength(1)
})

test('/compact uses the surgeon', async () => {
  model.script = counting(12, talk)
  const chat = await page.chat(box.project())
  await chat.say(WORDS[0])
  await page.command(chat.id, '/compact')
  await expect.poll(() => box.events(chat.id, 'SurgeryApplied')).toHaveLength(1)
  await chat.say('Again')
  expect(lastText()).toMatch(/Keep the port.*<earlier-work>/s)
  expect(model.requests.filter(({ purpose }) => purpose === 'compaction')).toEqual([])
})

test("on overflow DSH's own compaction rescues the conversation, and the user's words come back", async () => {
  const script = counting(20, talk)
  model.script = (request) =>
    request.purpose === 'draft' && request.step > 12
      ? { status: 400, message: "This model's maximum context length is 20000 tokens." }
      : script(request)
  expect((await (await page.chat(box.project())).say(WORDS[0])).reason).toBe('completed')
  expect(model.requests.filter(({ purpose }) => purpose === 'compaction')).toHaveLength(1)
  expect(lastText()).toMatch(/<pinned>.*Keep the port at 8080/s)
})

test('a finished plan item is compacted when that pays, within the turn', async () => {
  await box.configure({ 'consensus.mode': 'off' })
  const todos = (done) =>
    call('todo_write', {
      todos: Array.from({ length: 12 }, (_, item) => ({
        content: `Item ${item}`,
        status: item < done ? 'completed' : 'pending',
      })),
    })
  const reads = Array.from({ length: 30 }, (_, index) => bash(`seq ${index} 2000`))
  model.script = moves([todos(0), ...reads, todos(1), ...Array(6).fill(bash('sleep 0.2'))], sideCalls)
  const chat = await page.chat(box.project())
  await chat.say('Work through the plan')
  expect(
    (await box.events(chat.id, 'SurgeryOrdered', 'SurgeryApplied', 'TurnEnded')).map(({ data }) => data),
  ).toMatchObject([
    { reason: 'plan', reasoning: expect.stringMatching(/saves \$.* costs \$/) },
    { tier: 1 },
    { reason: 'completed' },
  ])

  const { sessionId } = await page.rpc('session.fork', { sessionId: chat.id })
  const recall = call('obs_recall', { id: /obs_[\da-f]{16}/.exec(lastText())[0], pattern: '1999' })
  model.script = ({ purpose, result }) => (purpose === 'plain' && !result.includes('matches=') ? recall : undefined)
  await page.resume(sessionId).say('Look it up again')
  expect(lastRequest().result).toContain(': 1999')
})
