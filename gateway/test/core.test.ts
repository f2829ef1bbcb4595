// The core on a real bus, in a host that is a few lines long.

import { readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { forgetSpills, spilledIn } from '@trisoul/bus/spill'
import { writePrivate } from '@trisoul/home'
import { phrase } from '@trisoul/problems'
import { fact, stepSlots } from '@trisoul/proto'
import { makeFolder, startBus } from '@trisoul/testkit'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { createGateway } from '../core/gateway.ts'
import { Journal } from '../core/journal.ts'
import { Ledger } from '../core/ledger.ts'
import { Link } from '../core/link.ts'
import { note, textOf } from '../core/messages.ts'

const nats = await startBus()
const { bus } = nats
afterAll(() => nats.stop())

const never = new AbortController().signal
const route = { provider: 'some', model: 'model' }
const read = (conversation) => Array.fromAsync(bus.log.read({ conversation }))

async function linkTo(connection = () => nats.connection) {
  const link = new Link(connection)
  onTestFinished(() => link.close())
  await link.open()
  return link
}

test('a link says what is missing, and connects once the bus is there', async () => {
  let connection = null
  const link = await linkTo(() => connection)
  expect(await link.missing(['voter'])).toEqual(phrase('down.bus'))
  connection = nats.connection
  await expect.poll(() => link.missing(['voter'])).toBe('voter')
  const withdraw = bus.presence.announce('voter')
  await expect.poll(() => link.missing(['voter'])).toBeUndefined()
  withdraw()
})

test('a link waits for a service that was there to come back, and not for one that never was', async () => {
  const link = await linkTo()
  expect(await link.missingForGood(['surgeon'])).toBe('surgeon')
  const withdraw = bus.presence.announce('surgeon')
  await expect.poll(() => link.missingForGood(['surgeon'])).toBeUndefined()
  withdraw()
  await bus.flush()
  const back = link.missingForGood(['surgeon'])
  expect(await link.missing(['surgeon'])).toBe('surgeon')
  onTestFinished(bus.presence.announce('surgeon'))
  expect(await back).toBeUndefined()
})

test("a link sends a request once, hears its unit's progress, and returns its answer, or nothing on a cancel", async () => {
  const link = await linkTo()
  const heard = []
  const wait = { conversation: 'link', services: [], progress: ({ type }) => heard.push(type) }
  const send = async ({ log }) => {
    await log.append(fact('link', 'StepRequested', { step: 'one' }))
    await bus.log.append(fact('link', 'StepDecided', { step: 'one', winner: 2 }))
  }
  const answer = await link.answer({ ...wait, slot: stepSlots.outcome('one'), signal: never, send })
  expect([answer.data.winner, heard]).toEqual([2, ['StepRequested', 'StepDecided']])
  expect(
    await link.answer({ ...wait, slot: stepSlots.outcome('two'), signal: AbortSignal.timeout(10) }),
  ).toBeUndefined()
})

test('a journal keeps events while the bus is down, logs them in order, and repeats no notice', async () => {
  let connection = null
  const journal = new Journal(await linkTo(() => connection), nats.home, false)
  for (const turn of [1, 2]) expect(await journal.record(fact('journal', 'TurnEnded', { turn }))).toBeUndefined()
  for (const text of ['Down.', 'Down.', undefined, 'Down.']) journal.notice('journal', 'fallback', text)
  connection = nats.connection
  const said = async () => (await read('journal')).map(({ data }) => data.turn ?? data.text)
  await expect.poll(said).toEqual([1, 2, 'Down.', 'Down.'])
  await journal.close()
})

test('a log that takes one waiting event no longer counts as refusing, though more wait', async () => {
  const refusals = []
  const append = async () => void refusals.push(link.refusal)
  const link = { bus: undefined, refusal: 'TIMEOUT', onConnect() {} }
  const journal = new Journal(link, nats.home, false)
  for (const turn of [1, 2]) await journal.record(fact('slow', 'TurnEnded', { turn }))
  link.bus = { log: { append } }
  await journal.close()
  expect(refusals).toEqual(['TIMEOUT', ''])
})

test('the events that one journal could not log are logged by the next', async () => {
  const first = new Journal(await linkTo(() => null), nats.home, false)
  for (const turn of [1, 2, 3]) await first.record(fact('spilled', 'TurnEnded', { turn }))
  await first.close()
  writeFileSync(join(nats.home.unlogged, spilledIn(nats.home)[1]), '{"type":"Turn')
  const next = new Journal(await linkTo(), nats.home, false)
  await expect.poll(async () => (await read('spilled')).map(({ data }) => data.turn)).toEqual([1, 3])
  await next.close()
  expect(readdirSync(nats.home.unlogged)).toEqual([expect.stringMatching(/unreadable$/)])
  forgetSpills(nats.home, 'spilled')
  expect(readdirSync(nats.home.unlogged)).toEqual([])
})

test('a link stops waiting for a service that is there and does nothing, and not for one that works', async () => {
  const link = await linkTo()
  onTestFinished(bus.presence.announce('canvas'))
  onTestFinished(bus.presence.announceWork('canvas', (conversation) => conversation === 'served'))
  const wait = (conversation) =>
    link.answer({ conversation, slot: stepSlots.outcome('one'), services: ['canvas'], signal: never })
  const served = wait('served')
  expect(await wait('parked')).toBeUndefined()
  await sleep(1500)
  await bus.log.append(fact('served', 'StepDecided', { step: 'one' }))
  expect(await served).toMatchObject({ type: 'StepDecided' })
})

test("a ledger counts each call once: its own, an earlier process's, and a subagent's", async () => {
  const called = (id, costUsd) => fact('root', 'ModelCalled', { id, usage: { costUsd } })
  await bus.log.append(called('both', 1))
  await bus.log.append(fact('root', 'SubagentStarted', { subagent: 'child' }))
  await bus.log.append({ ...called('earlier', 2), conversation: 'child' })
  const ledger = new Ledger(
    { conversation: (id) => ({ parent: { grandchild: 'child', child: 'root' }[id] }) },
    await linkTo(),
  )
  ledger.add('root', called('both', 1).data)
  ledger.add(ledger.rootOf('grandchild'), called('new', 4).data)
  expect([await ledger.spentUsd('grandchild'), await ledger.spentUsd('other')]).toEqual([7, 0])
  ledger.add('root', { id: 'unpriced', usage: { costUsd: 8, priceUnknown: true } })
  expect(await ledger.balanceOf('root')).toMatchObject({ usd: 15, knownUsd: 7, priceUnknown: true })
})

/** A gateway whose model says how many messages it was sent, or waits to be stopped if it is told to. */
async function lending(more = {}) {
  const requests = []
  const host = {
    name: 'dsh',
    conversation: () => undefined,
    defaultRoute: () => route,
    describe: async () => ({ windowTokens: 0 }),
    server: () => undefined,
    problemOf: () => '',
    withoutMentions: (system) => system,
    async *stream(request, signal) {
      requests.push(request)
      if (textOf(request.messages.at(-1).blocks) === 'wait') await sleep(60_000, undefined, { signal })
      const message = { author: 'model', route, blocks: [{ type: 'text', text: `${request.messages.length}` }] }
      const tokens = { inputTokens: 1e6, outputTokens: 0 }
      yield { type: 'tokens', tokens }
      yield { type: 'answer', answer: { message, cut: false, tokens } }
    },
    ...more,
  }
  writePrivate(nats.home.settings, JSON.stringify({ 'prices.models': { model: { cached: 0, input: 3, output: 0 } } }))
  const gateway = createGateway(host, { home: nats.home.root })
  onTestFinished(() => gateway.close())
  await gateway.link.open()
  await gateway.link.bus.flush()
  return { gateway, requests, borrow: (conversation, call) => bus.gateways.call(gateway.id, conversation, call) }
}

test('a modelCalls makes a call once, however often it is asked and by whichever gateway, and bills it once', async () => {
  const [one, other] = [await lending(), await lending()]
  const call = { id: 'digest-1', purpose: 'digest', prompt: 'Learn.' }
  const answers = [
    ...(await Promise.all([one.borrow('once', call), one.borrow('once', call)])),
    await other.borrow('once', call),
  ]
  expect(answers.map(({ reply }) => reply.text)).toEqual(['1', '1', '1'])
  expect([one.requests.length, other.requests.length, await one.gateway.ledger.spentUsd('once')]).toEqual([1, 0, 3])
})

test("a modelCalls builds a step's calls on its context, and closing the step stops them", async () => {
  const { gateway, requests, borrow } = await lending()
  const tools = ['read', 'web_search'].map((name) => ({ name }))
  const open = gateway.modelCalls.open('s', 'step', { route, system: 'Host.', messages: [note('Task.')], tools })
  const inStep = (id, $case, value, prompt) => borrow('step', { id, step: 's', context: { $case, value }, prompt })
  await inStep('s-draft', 'lane', { lens: 'Lens.', hiddenTools: ['web_search'] })
  await inStep('s-ballot', 'extends', 's-draft', 'Judge.')
  await inStep('s-revise', 'continues', 's-draft', 'Revise.')
  expect(requests.map(({ messages }) => messages.map(({ blocks }) => textOf(blocks)))).toEqual([
    ['Task.'],
    ['Task.', 'Judge.'],
    ['Task.', '1', 'Revise.'],
  ])
  for (const request of requests) expect(request).toMatchObject({ system: 'Host.\n\nLens.', tools: [{ name: 'read' }] })

  const running = inStep('s-slow', 'extends', 's-draft', 'wait')
  await expect.poll(() => requests.length).toBe(4)
  open.close()
  const failures = [await running, await inStep('s-late', 'extends', 's-draft', 'Late.')].map(
    ({ failure }) => failure.code,
  )
  expect([failures, requests.length]).toEqual([['CANCELLED', 'CANCELLED'], 4])
})

/** One call in a step of its own, on a host that `more` changes. */
async function callInStep(more, call) {
  const { gateway, borrow } = await lending(more)
  gateway.modelCalls.open('s', gateway.id, { route, system: '', messages: [note('Task.')], tools: [] })
  return borrow(gateway.id, { id: 's-1', step: 's', context: { $case: 'lane', value: {} }, ...call })
}

test.each([
  ['draft', { code: 'TIMEOUT' }, 6],
  ['draft', { code: 'EMPTY_RESPONSE' }, 3],
  ['draft', { code: 'RATE_LIMIT', retryAfterMs: 3_600_000 }, 1],
  ['ballot', { code: 'SERVER' }, 3],
])('a %s that keeps failing with %j is made %i times', async (purpose, failure, attempts) => {
  const host = {
    patience: () => ({ retries: 5, firstPauseMs: 1, maxPauseMs: 1 }),
    async *stream() {
      yield { type: 'failure', failure }
    },
  }
  expect(await callInStep(host, { purpose })).toMatchObject({ attempts, failure: { code: failure.code } })
})

test("putting back what another model was not shown brings no secret into that model's draft", async () => {
  const secret = 'f3Kq9vTz81LmXw20'
  const workspace = makeFolder({ '.env': `API_KEY=${secret}\n` })
  onTestFinished(() => rmSync(workspace, { recursive: true }))
  const args = JSON.stringify({ file_path: '.env', content: 'API_KEY=[redacted]\nPORT=80\n' })
  const message = { author: 'model', blocks: [{ type: 'call', id: 'a', name: 'write', arguments: args }] }
  const host = {
    conversation: () => ({ workspace }),
    async *stream() {
      yield { type: 'answer', answer: { message, cut: false } }
    },
  }
  const called = await callInStep(host, { purpose: 'draft', route: { provider: 'another', model: 'model' } })
  expect(JSON.stringify(called)).not.toContain(secret)
  expect(called.failure.code).toBe('MASKED')
})
