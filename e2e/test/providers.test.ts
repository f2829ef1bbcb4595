import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { bash, call, createSandbox, prefer, write } from '@trisoul/testkit'
import { afterAll, afterEach, beforeEach, expect, test } from 'vitest'
import { ROUTES } from './routes.ts'

const box = await createSandbox()
const { model } = box
const served = (path, more) => ({ apiKeyEnv: 'DEEPSEEK_API_KEY', baseURL: model.url + path, ...more })
box.configureHost({
  'llm-pi-ai': {
    providers: {
      anthropic: served('', { reasoning: 'high' }),
      google: served('/v1beta', { reasoning: 'high' }),
      openai: served('/v1', { reasoning: 'high' }),
      // DSH knows nothing of this model, not even that it reasons.
      proxy: served('/v1', { api: 'openai-responses', models: [{ id: 'thinker', contextWindow: 200_000 }] }),
    },
  },
})
const page = await box.startPage()
afterAll(() => box.stop())
beforeEach(async () => {
  model.requests.length = 0
  await box.configure()
})
afterEach(() => expect(model.complaints.splice(0)).toEqual([]))

const NOTES = { 'align.txt': 'Note of align', 'erudite.txt': 'Note of erudite', 'empiric.txt': 'Note of empiric' }
const requests = (purpose) => model.requests.filter((request) => request.purpose === purpose)
const read = (file_path) => call('read', { file_path })

async function converse(route, files = NOTES) {
  const cwd = box.project(files)
  const chat = await page.chat(cwd)
  const [provider, id] = route.split('/')
  await page.rpc('session.selectModel', { sessionId: chat.id, provider, model: id })
  const turn = await chat.say('Do the task.')
  const of = async (type) => (await box.events(chat.id, type)).map((event) => event.data)
  return { chat, turn, of, file: (name) => readFileSync(join(cwd, name), 'utf8') }
}

/** Each soul makes these moves, one a step. Empiric asks its own tool in private before the step numbered `checksAt`. */
function play(steps, judge, checksAt) {
  const checks = (message) => message.tool_calls?.[0].function.name === 'run_verify'
  model.script = (request) => {
    const { purpose, lens, messages } = request
    if (purpose === 'ballot') return judge(request)
    if (purpose === 'revise') return 'The revised answer.'
    if (purpose !== 'draft') return undefined
    const step = request.step - messages.filter(checks).length
    if (step === checksAt && lens === 'empiric' && !messages.some(checks)) {
      return call('run_verify', { files: [{ path: 'a.json', content: '{}' }] })
    }
    const move = steps[step]?.(lens) ?? `Answer of ${lens}.`
    return { reasoning: `Thought ${step}.`, ...(typeof move === 'string' ? { text: move } : move) }
  }
}

const TEN_STEPS = [
  (lens) => read(`${lens}.txt`),
  (lens) => ({ ...write('made.txt', lens), text: 'I will write it.' }),
  () => read('made.txt'),
  (lens) => write('checked.txt', lens),
  () => ({ calls: [...read('made.txt').calls, ...read('checked.txt').calls] }),
  (lens) => ({ ...read(lens === 'erudite' ? 'made.txt' : 'align.txt'), text: 'Let me look.' }),
  () => call('edit', { file_path: 'made.txt', old_string: 'empiric', new_string: 'edited' }),
  () => bash('cat made.txt'),
  () => call('glob', { pattern: '*.txt' }),
]
const forEmpiric = (request) => prefer(request, 'empiric', 2, 'Name the file.')

test.each(Object.entries(ROUTES))(
  '%s: ten steps with a vote, a private round and a revision',
  async (format, route) => {
    play(TEN_STEPS, forEmpiric, 3)
    const { turn, of, file } = await converse(route)

    expect([turn.reason, await of('DraftFailed'), await of('StepPassed')]).toEqual(['completed', [], []])
    expect(await of('StepDecided')).toHaveLength(10)
    expect([file('made.txt'), file('checked.txt')]).toEqual(['edited', 'empiric'])
    expect((await of('MessageLogged')).at(-1).text).toBe('The revised answer.')
    expect(new Set([...requests('draft'), ...requests('ballot')].map((one) => one.format))).toEqual(new Set([format]))

    const results = requests('revise')[0].messages.filter(({ role }) => role === 'tool')
    const merged = results.slice(0, 3).map(({ content }) => /Note of \w+/.exec(content)?.[0])
    expect(merged.sort()).toEqual(Object.values(NOTES).sort())

    // Every thought came back as a thought, and none as something that the model had said.
    const replies = requests('revise')[0].messages.filter(({ role }) => role === 'assistant')
    expect(replies.map((reply) => reply.reasoning_content)).toEqual(Array.from(Array(10), (_, n) => `Thought ${n}.`))
    expect(replies.filter(({ content }) => content.includes('Thought'))).toEqual([])
  },
)

test('a model that binds its thinking to what came before loses no soul, and goes on in another mode', async () => {
  play(TEN_STEPS.slice(0, 3), forEmpiric)
  const { chat, turn, of } = await converse('anthropic/claude-fable-5')
  expect([turn.reason, await of('DraftFailed'), await of('StepPassed')]).toEqual(['completed', [], []])

  await box.configure({ 'consensus.mode': 'off' })
  model.script = ({ purpose, step }) => (purpose === 'plain' && step < 6 ? read('made.txt') : undefined)
  model.complaints.length = 0
  expect(await chat.say('Go on.')).toMatchObject({ reason: 'completed' })
  // It refuses once. What it thinks from then on goes back to it.
  expect(model.complaints.splice(0)).toEqual([expect.stringContaining('bound to a different conversation')])
  expect(
    requests('plain')
      .at(-1)
      .messages.filter((message) => message.reasoning_content),
  ).toHaveLength(2)
})

test.each(Object.entries(ROUTES))('%s: a check that fails goes back, and souls join late', async (_, route) => {
  await box.configure({ 'consensus.mode': 'adaptive', 'check.command': 'test -f second.txt', 'trials.enabled': false })
  play([() => write('first.txt', 'one'), () => 'Finished.', (lens) => write('second.txt', `two ${lens}`)], forEmpiric)
  const { turn, of, file } = await converse(route)

  expect([turn.reason, await of('DraftFailed'), await of('StepPassed')]).toEqual(['completed', [], []])
  expect(file('second.txt')).toBe('two empiric')
  const joiners = requests('draft').filter(({ step, prompt }) => step === 2 && prompt.startsWith('[trisoul:draft]'))
  expect(joiners.map(({ lens }) => lens).sort()).toEqual(['empiric', 'erudite'])
})

test.each([
  ['gemini', 'chat'],
  ['chat', 'gemini'],
  ['responses', 'anthropic'],
  ['anthropic', 'responses'],
])('a soul on %s wins and loses steps of a conversation on %s', async (visitor, own) => {
  await box.configure({ 'models.empiric': ROUTES[visitor] })
  const steps = [
    (lens) => write('first.txt', `one ${lens}`),
    (lens) => read(`${lens}.txt`),
    (lens) => write('second.txt', `two ${lens}`),
  ]
  play(steps, (request) => prefer(request, request.prompt.includes('second.txt') ? 'align' : 'empiric'), 2)
  const { turn, of, file } = await converse(ROUTES[own])

  expect([turn.reason, await of('DraftFailed'), await of('StepPassed')]).toEqual(['completed', [], []])
  expect([file('first.txt'), file('second.txt')]).toEqual(['one empiric', 'two align'])
  const drafts = requests('draft')
  expect(drafts.filter(({ lens, format }) => format !== (lens === 'empiric' ? visitor : own))).toEqual([])
  expect(drafts.flatMap(({ messages }) => messages).filter(({ content }) => content.includes('Thought '))).toEqual([])
  // Nothing shows beforehand whether Claude will think in a turn that another model opened. It is asked again without.
  model.complaints = model.complaints.filter((text) => !text.includes('start with a thinking'))
})

test('a route that turns out to refuse a temperature gets none from then on', async () => {
  play([() => read('align.txt')], forEmpiric)
  const { turn, of } = await converse('proxy/thinker')
  expect([turn.reason, await of('DraftFailed'), await of('StepPassed')]).toEqual(['completed', [], []])
  expect(requests('draft').filter(({ step, body }) => step > 0 && body.temperature !== undefined)).toEqual([])
  expect(new Set(model.complaints.splice(0))).toEqual(new Set([expect.stringContaining("'temperature'")]))
})

test('a winner that did not think is taken back by DeepSeek, with or without the souls', async () => {
  await box.configure({ 'models.empiric': 'deepseek-official/deepseek-v4-pro' })
  play([(lens) => ({ ...write('made.txt', lens), reasoning: lens === 'empiric' ? '' : 'Hm.' })], forEmpiric)
  const { chat, turn, file } = await converse(ROUTES.chat)
  await box.configure({ 'consensus.mode': 'off' })
  expect([turn.reason, (await chat.say('And now?')).reason, file('made.txt')]).toEqual([
    'completed',
    'completed',
    'empiric',
  ])
})

test.each(['chat', 'gemini'])('%s: a stream with no finish reason is tried again', async (format) => {
  const first = new Set(['align', 'erudite', 'empiric'])
  model.script = ({ lens }) => (first.delete(lens) ? { text: 'Half an ans', unfinished: true } : undefined)
  const { of } = await converse(ROUTES[format])
  expect([requests('draft').length, (await of('MessageLogged')).at(-1).text]).toEqual([6, 'Done.'])
})

test('a mask is put back where it was copied from, and is never written to a file', async () => {
  const other = 'deepseek-official/deepseek-v4-pro'
  await box.configure({ 'models.align': other, 'models.erudite': other, 'models.empiric': other })
  const masked = 'password: "[redacted]",\n'
  play(
    [() => read('labels.js'), () => write('labels.js', `${masked}user: "User",\n`), () => write('copy.js', masked)],
    forEmpiric,
  )
  const { turn, of, file } = await converse(ROUTES.chat, { 'labels.js': 'password: "Password",\n' })

  expect([turn.reason, file('labels.js')]).toEqual(['completed', 'password: "Password",\nuser: "User",\n'])
  expect(() => file('copy.js')).toThrow('ENOENT')
  expect((await of('DraftFailed')).map(({ failure }) => failure.code)).toEqual(['MASKED', 'MASKED', 'MASKED'])
  expect(JSON.stringify(requests('draft').map(({ messages }) => messages))).not.toContain('Password')
  expect(requests('plain')).toHaveLength(1)
})
