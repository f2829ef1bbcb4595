import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { bash, call, createSandbox, moves, prefer, write } from '@trisoul/testkit'
import { afterAll, afterEach, beforeEach, expect, test } from 'vitest'

const box = await createSandbox()
const page = await box.startPage()
const { model } = box
afterAll(() => box.stop())
beforeEach(async () => {
  model.requests.length = 0
  await box.configure()
})
afterEach(() => expect(model.complaints).toEqual([]))

const requests = (purpose) => model.requests.filter((request) => request.purpose === purpose)
const decisions = async (id) => (await box.events(id, 'StepDecided')).map((event) => event.data)
async function converse(task = 'Do the task.', files = {}) {
  const cwd = box.project(files)
  const chat = await page.chat(cwd)
  return { cwd, chat, id: chat.id, turn: await chat.say(task) }
}

test('a headless task edits and tests, and reports its steps and its bill', async () => {
  const cwd = box.project({
    'sum.js': 'module.exports = (a, b) => a - b\n',
    'check.js': "process.exit(require('./sum.js')(2, 3) === 5 ? 0 : 1)",
  })
  model.script = moves([
    bash('node check.js'),
    call('read', { file_path: 'sum.js' }),
    call('edit', { file_path: 'sum.js', old_string: 'a - b', new_string: 'a + b' }),
    bash('node check.js && echo passed'),
    ({ result }) => `The check ${result.trim()}.`,
  ])
  const before = structuredClone(model.bill)
  const run = await box.run('fix "it": $(now) 修复\n  please', cwd)

  expect(run).toMatchObject({ code: 0, answer: 'The check passed.', steps: 5 })
  expect(readFileSync(join(cwd, 'sum.js'), 'utf8')).toContain('a + b')
  expect(requests('draft')[0].messages[1].content).toBe('fix "it": $(now) 修复\n  please')
  expect(requests('draft')).toHaveLength(15)
  expect(requests('ballot')).toEqual([])
  expect(run.usage.byPurpose.draft).toMatchObject({
    calls: 15,
    inputTokens: model.bill.draft.input - (before.draft?.input ?? 0),
    cachedTokens: model.bill.draft.cached - (before.draft?.cached ?? 0),
  })
  expect(run.stderr).toMatch(/step 3\n(.*edit sum\.js\n){3} {2}vote .*agree\n {2}tool +edit sum\.js/)
  expect(run.stderr).toMatch(/5 steps · .* tokens in \(\d+% cached\) · .* \$0\.\d+/)
})

test('a bad draft is outvoted 2 to 0 and leaves no trace, and the winner runs once', async () => {
  model.script = moves(
    [
      ({ lens }) =>
        lens === 'align' ? write('bad.txt', 'bad') : bash(`echo good >> good.txt # ${lens.length + lens[1]}`),
    ],
    (request) =>
      request.purpose === 'ballot' ? prefer(request, request.prompt.includes('7m') ? '7m' : 'good') : undefined,
  )
  const { cwd, id } = await converse()

  expect(existsSync(join(cwd, 'bad.txt'))).toBe(false)
  expect(readFileSync(join(cwd, 'good.txt'), 'utf8')).toBe('good\n')
  expect((await decisions(id))[0]).toMatchObject({ winner: 2, basis: 'votes', votes: [0, 1, 2] })
  for (const ballot of requests('ballot')) {
    expect(ballot.prompt).not.toMatch(/Scripted reasoning|align|erudite|empiric/i)
  }
  expect(JSON.stringify(requests('draft').at(-1).messages)).not.toContain('bad.txt')
})

test('a cycle is broken by margins', async () => {
  model.script = moves([({ lens }) => `The answer of ${lens}.`], ({ purpose, candidates }) =>
    purpose === 'ballot'
      ? `Here:\n\`\`\`json\n{"pick": 1, "margin": ${candidates[0].includes('erudite') ? 3 : 1}}\n\`\`\``
      : undefined,
  )
  const { id } = await converse()
  expect(await decisions(id)).toMatchObject([{ winner: 1, basis: 'margins', votes: [1, 1, 1] }])
})

test('flawed drafts are screened out, and with two sound ones the third soul judges', async () => {
  const first = { align: call('no_such_tool', {}), erudite: call('bash', { cmd: 'ls' }), empiric: bash('true') }
  const second = { align: { text: 'Half an ans', length: true }, erudite: 'One.', empiric: 'Two.' }
  model.script = moves([({ lens }) => first[lens], ({ lens }) => second[lens]], (request) => prefer(request, 'Two.'))
  const { id } = await converse()

  const [one, two] = await decisions(id)
  expect(one).toMatchObject({ winner: 2, basis: 'only' })
  expect(one.flaws.map((flaw) => flaw.reason)).toEqual([
    expect.stringContaining('unknown tool'),
    expect.stringContaining('schema'),
  ])
  expect(two).toMatchObject({ winner: 2, basis: 'votes', flaws: [{ soul: 0, reason: 'cut off' }] })
  expect(await box.events(id, 'BallotCast')).toMatchObject([{ data: { soul: 0 } }])
})

test('tips are appended after a tool step, and a final answer is revised once', async () => {
  model.script = moves([({ lens }) => bash(`printf ${lens}`), ({ lens }) => `Draft by ${lens}.`], (request) => {
    if (request.purpose === 'revise') return 'The revised answer.'
    return prefer(
      request,
      'empiric',
      2,
      request.prompt.includes('Ends the turn') ? 'Name the file.' : 'Check the config.',
    )
  })
  const { id } = await converse()

  for (const draft of requests('draft').slice(3)) expect(draft.prompt).toContain('Check the config.')
  expect(requests('draft')).toHaveLength(6)
  const [revision, ...more] = requests('revise')
  expect(more).toEqual([])
  expect(revision).toMatchObject({ lens: 'empiric', prompt: expect.stringContaining('Name the file.') })
  expect(revision.messages.at(-2).content).toBe('Draft by empiric.')
  expect((await box.events(id, 'MessageLogged')).at(-1).data.text).toBe('The revised answer.')
})

test("over ten steps each soul's request extends its last, byte for byte, and DSH sees one context", async () => {
  const steps = Array.from(
    { length: 10 },
    (_, n) =>
      ({ lens }) =>
        bash(`printf '${n} ${lens}'`),
  )
  model.script = moves(steps, (request) => prefer(request, 'erudite', 2, 'Mind the gap.'))
  const { id } = await converse()

  for (const [lens, temperature] of [
    ['align', 0.3],
    ['erudite', 0.6],
    ['empiric', 0.9],
  ]) {
    const lane = requests('draft').filter((request) => request.lens === lens)
    const bytes = lane.map(({ body }) => JSON.stringify([{ ...body, messages: 0 }, ...body.messages]).slice(0, -1))
    expect(lane).toHaveLength(11)
    expect(lane[0].body.temperature).toBe(temperature)
    for (let n = 1; n < lane.length; n++) expect(bytes[n].startsWith(bytes[n - 1])).toBe(true)
    expect(JSON.stringify(lane[10].messages.slice(1))).not.toMatch(/\b(soul|vote|ballot|candidate|draft)s?\b/i)
  }
  const sent = new Set(requests('draft').map(({ body }) => JSON.stringify(body)))
  const lanes = requests('ballot').map(({ body }) => JSON.stringify({ ...body, messages: body.messages.slice(0, -1) }))
  expect(lanes.filter((lane) => sent.has(lane))).toHaveLength(10)

  const { call: winner } = (await decisions(id)).at(-1)
  const { usage } = (await box.events(id, 'ModelCalled')).find((event) => event.data.id === winner).data
  const history = await page.rpc('session.history', { sessionId: id })
  const seen = history.events.map((entry) => entry.event).findLast((event) => event.type === 'assistant/message')
    .data.usage
  expect(seen).toMatchObject({ inputTokens: usage.inputTokens, cacheReadTokens: usage.cachedTokens })
})

test('settings apply from the next step: off, a plain lens, and a lens of your own', async () => {
  await box.configure({ 'consensus.mode': 'off' })
  model.script = () => undefined
  const { chat, id } = await converse()
  expect([requests('plain').length, requests('draft').length]).toEqual([1, 0])
  expect((await box.events(id, 'ModelCalled')).map((event) => event.data.purpose)).toContain('plain')

  await box.configure({ 'officers.erudite': 'off', 'lenses.empiric': 'Think like a pirate.' })
  await chat.say('Again.')
  expect(
    requests('draft')
      .map((request) => request.lens)
      .sort(),
  ).toEqual(['align', 'bold', 'empiric'])
  expect(requests('draft').find(({ lens }) => lens === 'empiric').messages[0].content).toContain('Think like a pirate.')
})

test('a soul on another route gets the conversation without its secrets', async () => {
  await box.configure({ 'models.erudite': 'deepseek-official/deepseek-v4-pro' })
  model.script = () => undefined
  const secret = `sk-${'a1'.repeat(16)}`
  await converse(`Use the key ${secret}.`)
  const seen = Object.fromEntries(
    requests('draft').map(({ lens, body }) => [lens, [body.model, JSON.stringify(body).includes(secret)]]),
  )
  expect(seen).toEqual({
    align: ['deepseek-v4-flash', true],
    erudite: ['deepseek-v4-pro', false],
    empiric: ['deepseek-v4-flash', true],
  })
})

const OFFICER_TOOLS = ['task_original', 'web_search', 'web_fetch', 'run_verify']
const officerTools = ({ tools }) => OFFICER_TOOLS.filter((tool) => tools.includes(tool))

test("an officer's tool is answered in private, and the winner's evidence joins the conversation", async () => {
  const both = {
    calls: [
      ...call('run_verify', { files: [{ path: 'a.js', content: 'let = = 1' }] }).calls,
      ...write('early.txt', '').calls,
    ],
  }
  model.script = (request) => {
    const { purpose, lens, result, prompt } = request
    if (purpose === 'ballot') return prefer(request, 'FAILS')
    if (purpose !== 'draft' || prompt.includes('<evidence>')) return undefined
    if (result || lens === 'erudite') return bash(`printf ${lens}`)
    return lens === 'align' ? call('task_original', {}) : both
  }
  const { cwd, id } = await converse('Keep 每个字 as it is.')

  const lane = (lens) => requests('draft').filter((request) => request.lens === lens)
  expect(['align', 'erudite', 'empiric'].map((lens) => officerTools(lane(lens)[0]))).toEqual([
    ['task_original'],
    ['web_search', 'web_fetch'],
    ['run_verify'],
  ])
  expect(lane('align')[1].result).toContain('Keep 每个字 as it is.')
  expect(existsSync(join(cwd, 'early.txt'))).toBe(false)
  expect((await decisions(id))[0].winner).toBe(2)
  expect(lane('erudite')).toHaveLength(2)
  expect(lane('erudite')[1].prompt).toMatch(/Asked: .*\na\.js: FAILS/)
  expect(JSON.stringify(lane('align').at(-1).body)).not.toMatch(/run_verify|web_search|web_fetch/)
  expect(JSON.stringify(lane('erudite')[1].messages)).not.toContain('message 1 of 1')
})

test('a soul in a private round is no straggler', async () => {
  await box.configure({ 'limits.stragglerSeconds': 1 })
  model.script = async ({ lens, result }) => {
    if (lens !== 'align') return undefined
    return result ? sleep(2500, 'Done.') : call('task_original', {})
  }
  const { id } = await converse()
  expect(await box.events(id, 'DraftWritten')).toHaveLength(3)
})

test('a soul gets three private rounds, and with consensus off the tools are ordinary', async () => {
  model.script = ({ lens }) => (lens === 'align' ? call('task_original', {}) : undefined)
  const { id } = await converse()
  expect(requests('draft').filter(({ lens }) => lens === 'align')).toHaveLength(4)
  expect((await decisions(id))[0].flaws).toMatchObject([
    { soul: 0, reason: expect.stringContaining('more than 3 rounds') },
  ])

  await box.configure({ 'consensus.mode': 'off' })
  model.script = moves([call('web_fetch', { url: model.url })])
  await converse()
  expect(officerTools(requests('plain')[0])).toEqual(OFFICER_TOOLS)
  expect(requests('plain')[1].result).toContain('is not a public address')
})

test('a subagent runs on one soul, and the title call passes through', async () => {
  model.script = (request) => {
    if (request.purpose !== 'draft') return undefined
    if (request.messages[1].content.includes('Count the files')) return 'Three.'
    return request.step === 0
      ? call('subagent', { description: 'Count', prompt: 'Count the files', run_in_background: false })
      : undefined
  }
  const { id } = await converse()
  const [{ data }] = await box.events(id, 'SubagentStarted')
  expect(await box.events(data.subagent, 'DraftWritten')).toHaveLength(1)
  expect(requests('title').map(({ lens, tools }) => [lens, tools])).toEqual([['', []]])
  expect((await box.events(id, 'ModelCalled')).filter((event) => event.data.purpose === 'session-title')).toHaveLength(
    1,
  )
})

// At these prices a step of three souls costs about $3.30, and a step of one about $1.10.
const dear = { 'prices.cached': 0, 'prices.input': 0, 'prices.output': 10_000 }
const spend = (n) => moves(Array.from({ length: n }, () => ({ ...bash('true'), reasoning: 'x'.repeat(300) })))

test('past its budget a conversation drops to one soul, and at twice that `run` exits 1', async () => {
  await box.configure({ ...dear, 'budget.usd': 3 })
  model.script = spend(20)
  const run = await box.run('Spend.', box.project())

  expect(run.code).toBe(1)
  expect(run.stderr).toContain('goes on with one soul')
  expect(run.stderr).toMatch(/twice its budget of \$3\.00\. To allow more, run: trisoul config set budget\.usd/)
  expect((await box.events(run.conversation, 'StepRequested')).map((event) => event.data.mode)).toEqual([
    'full',
    'single',
    'single',
    'single',
  ])
})

test('at twice the budget the page asks before going on', async () => {
  await box.configure({ ...dear, 'budget.usd': 3 })
  model.script = spend(20)
  const answers = ['Go on', 'Stop']
  const leave = await page.attend(({ payload }) =>
    payload.type === 'question/requested'
      ? { sessionId: payload.sessionId, answer: { answers: [{ id: 'budget', selected: [answers.shift()] }] } }
      : undefined,
  )
  const { id, turn } = await converse()
  leave()
  expect(answers).toEqual([])
  expect(turn.failure.code).toBe('BUDGET')
  expect(await box.events(id, 'StepRequested')).toHaveLength(7)
})
