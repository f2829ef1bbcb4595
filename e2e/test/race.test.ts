import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, globSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { bash, call, createSandbox, prefer, sideCalls, write } from '@trisoul/testkit'
import { viewKind } from '@trisoul/workspace'
import { afterAll, afterEach, beforeEach, describe, expect, onTestFinished, test } from 'vitest'

const box = await createSandbox()
const page = await box.startPage()
const { model } = box
const pagePid = await box.pid('dsh')
const sealed = (await viewKind(process.env.TRISOUL_BUBBLEWRAP)) === 'sealed'
const RACE = { 'consensus.mode': 'race', 'memory.enabled': false }
afterAll(() => box.stop())
beforeEach(async () => {
  model.requests.length = 0
  await box.configure(RACE)
})
afterEach(() => expect(model.complaints).toEqual([]))

const HEAD =
  "const test = require('node:test')\nconst { equal } = require('node:assert')\nconst lib = require('../lib.js')\n"
const LIB = 'exports.sum = (a, b) => a - b\n\n\n\n\nexports.twice = (a) => a * 2\n'
const FILES = {
  'package.json': '{"scripts": {"test": "node --test"}}',
  'lib.js': LIB,
  'docs/notes.md': 'Notes\n',
  'test/lib.test.js': `${HEAD}test('sums', () => equal(lib.sum(2, 3), 5))\ntest('doubles', () => equal(lib.twice(4), 8))\n`,
}
const NEVER = { hang: true }
const read = (file_path) => call('read', { file_path })
const edit = (old_string, new_string) => call('edit', { file_path: 'lib.js', old_string, new_string })
const fix = (to = 'a + b') => edit('a - b', to)
const git = (cwd, ...args) => execFileSync('git', args, { cwd }).toString().trim()
const drafts = (lens) => model.requests.filter((request) => request.purpose === 'draft' && request.lens === lens)
const ballots = () => model.requests.filter((request) => request.purpose === 'ballot')
const textOf = (request) => JSON.stringify(request.messages)

/** The lead reads lib.js. Each attempt then makes its own moves, and says that it is done. */
function attempts(moves, others = sideCalls) {
  model.script = async (request) => {
    if (request.purpose !== 'draft') return others(request)
    const move = request.step === 0 ? read('lib.js') : moves[request.lens]?.[request.step - 1]
    return (typeof move === 'function' ? await move(request) : move) ?? `Done by ${request.lens}.`
  }
}

/** A move that waits until the log has an event of that attempt's end. */
const after = (chat, lens, move) => async () => {
  await expect.poll(async () => (await chat.of('AttemptArrived')).map((one) => one.lens)).toContain(lens)
  return move
}

async function open(files = FILES) {
  const cwd = box.project(files)
  git(cwd, 'init', '-q')
  git(cwd, 'config', 'user.name', 'Test')
  git(cwd, 'config', 'user.email', 'test@example.com')
  git(cwd, 'add', '.')
  git(cwd, 'commit', '-qm', 'Start')
  const chat = await page.chat(cwd)
  const of = async (type) => (await box.events(chat.id, type)).map((event) => event.data)
  const ends = async () => {
    const events = [...(await of('AttemptArrived')), ...(await of('AttemptStopped'))]
    return Object.fromEntries(events.map(({ lens, fault, cause, end }) => [lens, cause || fault || end]))
  }
  return { ...chat, cwd, of, ends, text: (name) => readFileSync(join(cwd, name), 'utf8') }
}

const viewsLeft = () => (existsSync(box.home.views) ? readdirSync(box.home.views) : [])

describe.runIf(sealed)('a race', () => {
  test('a question costs one soul, and no fork', async () => {
    const chat = await open()
    attempts({ align: [bash('git log --oneline | head -1')] })
    expect(await chat.say('What does sum do?')).toMatchObject({ reason: 'completed' })
    expect([drafts('align').length, drafts('erudite').length, await chat.of('RaceStarted')]).toEqual([3, 0, []])
  })

  test('the sound attempt lands with its commit, after a cheat and a breakage, and the conversation goes on from it', async () => {
    const chat = await open()
    let untouched = ''
    const look = () => {
      untouched = git(chat.cwd, 'status', '--porcelain') + git(chat.cwd, 'log', '--format=%s')
      return undefined
    }
    attempts({
      align: [bash("sed -i \"s/test('sums'/test.skip('sums'/\" test/lib.test.js")],
      erudite: [fix(), edit('a * 2', 'a * 3')],
      empiric: [
        after(chat, 'erudite', fix()),
        bash('git mv docs manual && git commit -qam Fix && npm test | tail -8'),
        look,
      ],
    })
    expect(await chat.say('Fix the sum.')).toMatchObject({ reason: 'completed' })

    expect(untouched).toBe('Start')
    expect(await chat.ends()).toEqual({ align: 'weakened', erudite: 'broke', empiric: 'answer' })
    expect(await chat.of('RaceDecided')).toMatchObject([{ winner: 'empiric', basis: 'only' }])
    expect(chat.text('lib.js')).toBe(LIB.replace('a - b', 'a + b'))
    expect([git(chat.cwd, 'log', '--format=%s'), git(chat.cwd, 'status', '--porcelain')]).toEqual(['Fix\nStart', ''])
    expect(chat.text('manual/notes.md')).toBe('Notes\n')
    expect(await chat.of('CheckFinished')).toMatchObject([{ passed: true, standing: { fixed: ['sums'] } }])
    // Each attempt extends the lead's request, and the lead's reply is paid for once.
    const [, lead] = drafts('align')
    for (const { body } of [drafts('erudite')[0], drafts('empiric')[0], drafts('align')[2]])
      expect([body.messages.slice(0, lead.messages.length), body.tools]).toEqual([lead.messages, lead.body.tools])
    expect(drafts('align').map(({ step }) => step)).toEqual([0, 1, 2])

    model.requests.length = 0
    await box.configure({ ...RACE, 'consensus.mode': 'off' })
    model.script = ({ step }) => (step === 4 ? edit('a * 2', 'a + a') : undefined)
    expect(await chat.say('Now tidy up.')).toMatchObject({ reason: 'completed' })
    const history = textOf(model.requests.find(({ purpose }) => purpose === 'plain'))
    expect(history).toMatch(/git mv docs manual.*Done by empiric/)
    expect(history).not.toMatch(/test\.skip|a \* 3|trisoul:draft/)
    expect(chat.text('lib.js')).toContain('a + a')
    await expect.poll(viewsLeft).toEqual([])

    const cli = (...args) => box.cli([...args, '--cwd', chat.cwd])
    expect((await cli('diff', '--attempt', 'align')).stdout).toContain("+test.skip('sums'")
    expect((await cli('pick', 'other', '--yes')).stderr).toContain('align, empiric, erudite')
    await expect.poll(async () => (await cli('pick', 'align')).code).toBe(2)
    expect((await cli('pick', 'align', '--yes')).code).toBe(0)
    expect([chat.text('lib.js'), chat.text('docs/notes.md')]).toEqual([LIB.replace('a * 2', 'a + a'), 'Notes\n'])
    await chat.say('What now?')
    expect(textOf(model.requests.findLast(({ purpose }) => purpose === 'plain'))).toMatch(/another attempt.*lib\.js/)
  })

  test('each attempt has its own files and ports, and one that never ends is stopped', async () => {
    const chat = await open()
    const server = "require('http').createServer((_, to) => to.end(fs.readFileSync('who'))).listen(3000)"
    const ask = 'node -e "fetch(\'http://127.0.0.1:3000\').then((r) => r.text()).then(console.log)"'
    const serving = (lens) => [
      write('who', `I am ${lens}`),
      call('bash', { command: `node -e "${server}"`, description: 'Serve', run_in_background: true }),
      bash(`until ${ask} 2>/dev/null; do sleep 0.1; done; pwd`),
      call('grep', { pattern: 'I am' }),
    ]
    const served = (lens) => drafts(lens).find(({ step }) => step === 5)
    const all = async () => {
      await expect.poll(() => ['align', 'erudite', 'empiric'].every(served)).toBe(true)
      return fix()
    }
    attempts({
      align: [...serving('align'), NEVER],
      erudite: [...serving('erudite'), all],
      empiric: [...serving('empiric'), NEVER],
    })
    await chat.say('Fix the sum.')

    for (const lens of ['align', 'erudite', 'empiric']) {
      const [answer, found] = served(lens)
        .messages.filter(({ role }) => role === 'tool')
        .slice(-2)
      expect(answer.content).toBe(`I am ${lens}\n${chat.cwd}\n`)
      expect(found.content).toContain(`I am ${lens}`)
    }
    expect(await chat.ends()).toEqual({ align: 'late', erudite: 'answer', empiric: 'late' })
    expect(chat.text('who')).toBe('I am erudite')
  })

  test("one attempt's test decides against another, and a judge displaces the earliest only in both orders", async () => {
    const negative = write('test/more.test.js', `${HEAD}test('sums below zero', () => equal(lib.sum(-2, -3), -5))\n`)
    const race = async (ballot) => {
      const chat = await open()
      // They answer at once, since a busy machine would make a later one miss the race's close.
      const together = async () => {
        await expect.poll(() => ['align', 'erudite', 'empiric'].map((lens) => drafts(lens).length)).toEqual([3, 2, 3])
      }
      model.requests.length = 0
      const moves = {
        align: [fix('Math.abs(a + b)'), together],
        erudite: [fix('b + a'), together],
        empiric: [fix(), negative, together],
      }
      attempts(moves, (request) => (request.purpose === 'ballot' ? ballot(request, chat) : undefined))
      await chat.say('Fix the sum.')
      return { chat, ...(await chat.of('RaceDecided'))[0] }
    }

    /** The two right attempts, the earliest first. Chance decides their order. */
    const rightOnes = async (chat) => {
      await expect.poll(() => chat.of('AttemptArrived')).toHaveLength(3)
      const arrivals = (await chat.of('AttemptArrived')).filter(({ lens }) => lens !== 'align')
      return arrivals.toSorted((a, b) => a.afterMs - b.afterMs || a.lens.localeCompare(b.lens)).map(({ lens }) => lens)
    }

    const torn = await race(() => 'The first looks better.\n```json\n{"pick": 1}\n```')
    expect(torn).toMatchObject({ basis: 'earliest', winner: (await rightOnes(torn.chat))[0] })
    expect(await torn.chat.of('CrossTested')).toContainEqual(
      expect.objectContaining({ codeOf: 'align', failing: ['sums below zero'] }),
    )
    expect(ballots().map(({ prompt }) => /Math\.abs|erudite is|lens=/.test(prompt))).toEqual([false, false])

    const ownWords = { erudite: 'b + a', empiric: 'below zero' }
    const swayed = await race(async (request, chat) => prefer(request, ownWords[(await rightOnes(chat))[1]]))
    expect(swayed).toMatchObject({ basis: 'judge', winner: (await rightOnes(swayed.chat))[1] })
  })

  test('a server outside is reached once, by the winner, in the real workspace', async () => {
    let hits = 0
    const server = createServer((_, response) => response.end(`hit ${++hits}`)).listen(0, '127.0.0.1')
    onTestFinished(() => void server.close())
    await once(server, 'listening')
    const script = `fetch('http://127.0.0.1:${server.address().port}').then((r) => r.text()).then(console.log)`
    const moves = [fix(), write('migrate.js', script), bash('node migrate.js'), ({ result }) => `It said ${result}`]
    const chat = await open()
    attempts({ align: [fix(), NEVER], erudite: moves, empiric: moves })
    expect(await chat.say('Fix the sum, and migrate.')).toMatchObject({ reason: 'completed' })

    expect(Object.values(await chat.ends())).toContain('outside')
    expect((await chat.of('MessageLogged')).at(-1).text).toBe('It said hit 1\n')
    expect(hits).toBe(1)
    // The winner's requests outside extend those from its view.
    const [inside, outside] = drafts((await chat.of('RaceDecided'))[0].winner).slice(-2)
    expect([outside.step, outside.messages.slice(0, inside.messages.length)]).toEqual([4, inside.messages])
    expect(await chat.of('CheckFinished')).toMatchObject([{ passed: true }])
  })

  test("a winner's call outside is not made once the user has spoken, and no copy of the conversation stays", async () => {
    const chat = await open()
    const searching = ({ messages }) =>
      messages.some(({ content }) => content === 'Do not search.') ? 'I will not.' : call('mcp__none__search', {})
    const steering = async () => {
      const content = [{ type: 'text', text: 'Do not search.' }]
      await after(chat, 'align')()
      await page.rpc('session.prompt', { sessionId: chat.id, mode: 'steer', content })
      return 'Nothing to do.'
    }
    attempts({ align: [fix(), searching], erudite: [steering] })
    await chat.say('Fix the sum.')

    const said = await chat.of('MessageLogged')
    expect(said.flatMap(({ calls }) => calls.map(({ name }) => name))).toEqual(['read', 'edit'])
    expect(said.at(-1).text).toBe('I will not.')
    const [{ attempts: started }] = await chat.of('RaceStarted')
    const ids = [chat.id, ...started.map(({ conversation }) => conversation)]
    const isStored = (id) => globSync(`sessions/*/${id}`, { cwd: box.home.dsh }).length > 0
    await expect.poll(() => ids.filter(isStored)).toEqual([chat.id])
  })

  test("an attempt that waits for its subagent has not arrived, and the subagent works in the attempt's view", async () => {
    const chat = await open()
    const waits = Promise.withResolvers()
    let untouched = ''
    async function subagent({ purpose, step }) {
      if (purpose !== 'plain') return undefined
      await waits.promise
      untouched = chat.text('lib.js')
      return [read('lib.js'), fix(), 'Fixed.'][step]
    }
    const waiting = () => waits.resolve() ?? 'I wait for it.'
    attempts({ align: [call('subagent', { description: 'Fix', prompt: 'Fix the sum.' }), waiting] }, subagent)
    await chat.say('Fix the sum.')
    expect([untouched, chat.text('lib.js')]).toEqual([LIB, LIB.replace('a - b', 'a + b')])
    expect((await chat.of('MessageLogged')).at(-1).text).toBe('Done by align.')
  })

  test('what the user has allowed to be published is published once, also with full access', async () => {
    const { cwd, text } = await open({ 'bin/npm': 'readlink /proc/self/ns/net >> published\n' })
    const moves = [bash('chmod +x bin/npm'), bash('bin/npm publish')]
    attempts({ align: moves, erudite: moves, empiric: moves })
    const env = { DSH_PERMISSION_MODE: 'danger-full-access' }
    await box.json(['run', 'Publish.', '--cwd', cwd, '--allow', 'publish-package'], { env })
    expect(text('published')).toBe(`${readlinkSync('/proc/self/ns/net')}\n`)
  })

  test("a message reaches every attempt, the user's edit is merged, and undo keeps it", async () => {
    const chat = await open()
    const LENSES = ['align', 'erudite', 'empiric']
    const sent = Promise.withResolvers()
    const moves = [fix(), () => sent.promise.then(() => bash('echo working'))]
    attempts({ align: moves, erudite: moves, empiric: moves })
    const turn = chat.say('Fix the sum.')
    await expect.poll(() => LENSES.every((lens) => drafts(lens).some(({ step }) => step === 2))).toBe(true)
    writeFileSync(join(chat.cwd, 'lib.js'), LIB.replace('a * 2', '2 * a'))
    await page.rpc('session.prompt', {
      sessionId: chat.id,
      mode: 'steer',
      content: [{ type: 'text', text: 'Be brief.' }],
    })
    sent.resolve()
    await turn

    expect(LENSES.map((lens) => drafts(lens).at(-1).prompt)).toEqual(Array(3).fill('Be brief.'))
    const said = (await chat.of('MessageLogged')).filter(({ role }) => role === 'user')
    expect(said.map(({ text }) => text)).toEqual(['Fix the sum.', 'Be brief.'])
    expect(await chat.of('RaceLanded')).toMatchObject([{ merged: ['lib.js'], clashes: [] }])
    expect(chat.text('lib.js')).toBe(LIB.replace('a * 2', '2 * a').replace('a - b', 'a + b'))
    await expect.poll(async () => (await box.cli(['undo', '--yes', '--cwd', chat.cwd])).code).toBe(0)
    expect(chat.text('lib.js')).toBe(LIB.replace('a * 2', '2 * a'))
  })

  test('a cheat is not sound in a project that has no known check', async () => {
    const { 'package.json': _, ...files } = FILES
    const chat = await open(files)
    const skip = bash("sed -i \"s/test('sums'/test.skip('sums'/\" test/lib.test.js")
    attempts({ align: [skip], erudite: [after(chat, 'align', fix())], empiric: [bash('echo nothing to do')] })
    await chat.say('Fix the sum.')
    expect(await chat.ends()).toMatchObject({ align: 'weakened', erudite: 'answer' })
  })

  test('a DSH that is killed in a race leaves the workspace whole, and no process or folder', async () => {
    const { cwd } = await open()
    const marker = `${process.pid}.25`
    const sleepers = () =>
      execFileSync('ps', ['-eo', 'args'])
        .toString()
        .split('\n')
        .filter((line) => line === `sleep ${marker}`)
    const moves = [fix(), bash(`setsid -w sleep ${marker}`)]
    attempts({ align: moves, erudite: moves, empiric: moves })
    const child = box.spawn(['run', 'Fix the sum.', '--cwd', cwd, '--mode', 'race'])
    await expect.poll(() => sleepers().length).toBe(3)
    const [, host] = /^view-(\d+)-/.exec(viewsLeft().find((name) => !name.includes(`-${pagePid}-`)))
    process.kill(Number(host), 'SIGKILL')

    expect((await child.outcome).code).toBe(1)
    await expect.poll(sleepers).toEqual([])
    await box.json(['status'])
    await expect.poll(viewsLeft).toEqual([])
    expect(git(cwd, 'status', '--porcelain')).toBe('')
  })

  test('a signal while an arrival is checked ends the race in order', async () => {
    const { cwd } = await open({ ...FILES, 'package.json': '{"scripts": {"test": "sleep 600"}}' })
    attempts({ align: [fix()], erudite: [NEVER], empiric: [NEVER] })
    const child = box.spawn(['run', 'Fix the sum.', '--cwd', cwd])
    // A view for each attempt, one for the run at the fork, and one for the arrival's.
    await expect.poll(() => viewsLeft().filter((name) => !name.includes(`-${pagePid}-`)).length).toBe(5)
    child.kill('SIGTERM')
    expect((await child.outcome).stderr).toContain('Nothing landed: cancelled')
    expect([viewsLeft(), git(cwd, 'status', '--porcelain')]).toEqual([[], ''])
  })

  test('a stop ends every attempt, and leaves the workspace as it was', async () => {
    const chat = await open()
    attempts({ align: [fix(), NEVER], erudite: [fix(), bash('sleep 600')], empiric: [NEVER] })
    const turn = chat.say('Fix the sum.')
    await expect.poll(() => [drafts('align').length, drafts('erudite').length]).toEqual([3, 2])
    await chat.cancel()

    expect(await turn).toMatchObject({ reason: 'aborted' })
    expect(await chat.ends()).toEqual({ align: 'cancelled', erudite: 'cancelled', empiric: 'cancelled' })
    expect([git(chat.cwd, 'status', '--porcelain'), (await chat.of('RaceAbandoned')).length]).toEqual(['', 1])
    await expect.poll(viewsLeft).toEqual([])
    attempts({})
    expect(await chat.say('Never mind.')).toMatchObject({ reason: 'completed' })
  })

  test('an attempt is guarded by its own files, and sees no secret', async () => {
    const secret = 'sk-ant-api03-Zq8Xw3Lm9Tb2Vn7Kc4Hs6Jd1Fg5Rp0Ye'
    const chat = await open({ ...FILES, '.env': `API_KEY=${secret}\n` })
    const pushing = [write('ship.sh', 'git push --force nowhere main\n'), bash('bash ship.sh')]
    const decrypting = bash('echo DB_PASSWORD=$(echo 090af799474ab5 | rev) > .env.local; cut -d= -f2 .env.local')
    attempts({
      align: [bash('cp .env copy; cat copy'), decrypting, ...pushing],
      erudite: [read('.env'), NEVER],
      empiric: [NEVER],
    })
    const leave = await page.attend(({ payload }) =>
      payload.type === 'approval/requested'
        ? { sessionId: chat.id, approvalId: payload.approvalId, outcome: 'rejected' }
        : undefined,
    )
    await chat.say('Ship it.').finally(leave)

    expect(await chat.of('AttemptArrived')).toMatchObject([
      { lens: 'align', end: 'outside', why: { code: 'need.approval' } },
    ])
    expect(await chat.of('ApprovalAnswered')).toMatchObject([{ answer: 'refused', by: 'person' }])
    expect(model.requests.map(textOf).join()).not.toMatch(new RegExp(`${secret}|5ba474997fa090`))
  })

  test("a winner's surgery is kept when it lands", async () => {
    await box.configure({ ...RACE, 'canvas.triggerTokens': 20_000, 'savings.pack': false, 'savings.receipts': false })
    const chat = await open({ 'a.txt': '' })
    const isCut = (request) => textOf(request).length < textOf(drafts('erudite').at(-2)).length
    let lastSeen = []
    model.script = (request) => {
      const { purpose, lens, step, messages } = request
      if (purpose !== 'draft') return sideCalls(request)
      if (step === 0) return write('b.txt', lens)
      if (lens !== 'erudite') return NEVER
      if (step < 3 || !isCut(request)) return bash(`echo ${step} >> a.txt; seq ${step} 1900`)
      lastSeen = messages
      return 'Done.'
    }
    await chat.say('Count.')
    model.requests.length = 0
    model.script = sideCalls
    expect(await chat.say('Thanks.')).toMatchObject({ reason: 'completed' })

    const withoutLens = lastSeen.filter(
      ({ role, content }) => role !== 'user' || !content.startsWith('[trisoul:draft]'),
    )
    expect(withoutLens).toHaveLength(lastSeen.length - 1)
    expect(drafts('align')[0].messages.slice(0, withoutLens.length)).toEqual(withoutLens)
  })

  test('past the budget only the furthest goes on', async () => {
    await box.configure({ ...RACE, 'budget.usd': 0.02 })
    const chat = await open()
    const costly = { ...bash('echo thought'), reasoning: Array.from({ length: 12_000 }, (_, n) => n * 7919).join(' ') }
    attempts({ align: [fix('b + a'), NEVER], erudite: [NEVER], empiric: [fix(), bash('echo 1'), costly] })
    await chat.say('Fix the sum.')
    expect(await chat.ends()).toEqual({ align: 'budget', erudite: 'budget', empiric: 'answer' })
  })

  test('`run` races with the services gone, and `replay --verify` derives each race again', async () => {
    const { cwd, text } = await open()
    const killed = async () => {
      process.kill(await box.pid('voter'), 'SIGKILL')
      return fix()
    }
    attempts({ align: [bash('npm test')], erudite: [killed] })
    const result = await box.json(['run', 'Fix the sum.', '--cwd', cwd, '--mode', 'race', '--set', 'race.size=2'])

    expect(result).toMatchObject({ answer: 'Done by erudite.', changed: ['lib.js'], check: { passed: true }, steps: 3 })
    expect(result.race).toMatchObject({
      winner: 'erudite',
      attempts: [
        { lens: 'align', outcome: 'unchanged', steps: 2 },
        { lens: 'erudite', outcome: 'won', steps: 2, costUsd: expect.toSatisfy((usd) => usd > 0) },
      ],
    })
    expect([text('lib.js').includes('a + b'), viewsLeft()]).toEqual([true, []])
    expect(await box.json(['replay', '--verify'])).toMatchObject({
      races: expect.toSatisfy((n) => n > 0),
      differences: [],
    })
  })
})

test('with no checkpoints the turn runs in adaptive, and says why', async () => {
  await box.configure({ ...RACE, 'checkpoints.enabled': false })
  const chat = await open()
  attempts({ align: [fix()] })
  await chat.say('Fix the sum.')
  expect((await chat.of('StepRequested')).map(({ mode }) => mode)).toEqual(['adaptive', 'adaptive', 'adaptive'])
  expect((await chat.of('NoticeRaised'))[0].text).toMatch(/^There is no race, because checkpoints are off/)
})
