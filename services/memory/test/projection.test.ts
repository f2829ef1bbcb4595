import { randomBytes } from 'node:crypto'
import { existsSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beginLogAfter } from '@trisoul/bus/operator'
import { fact, MEMORIES, messageSlot, Selection, Usage } from '@trisoul/proto'
import { appendSteps, startBus } from '@trisoul/testkit'
import { startPostgres } from '@trisoul/testkit/postgres'
import { raceFacts } from '@trisoul/testkit/race-events'
import { eq, sql } from 'drizzle-orm'
import { afterAll, describe, expect, test } from 'vitest'
import { createProjections } from '../src/projection/index.ts'
import { grouped, indexedOf } from '../src/projection/message-group.ts'
import { FOLDED, groups, loose } from '../src/projection/tables.ts'
import { withTitles } from '../src/projection/titles.ts'

const postgres = await startPostgres()
afterAll(() => postgres.stop())

const NOON = Date.parse('2026-03-01T12:00Z')
const HOUR = 3_600_000
const KEY = `ghp_${'a1B2'.repeat(9)}`

/** One step's events. `trials` has a result for each soul, and `pairs` the two candidates of each ballot.
 * Only some have their request, so that a step is also counted whose beginning is in an earlier batch. */
function step(step, decided, { drafted = [0, 1, 2], trials = [], pairs = [] } = {}) {
  const tried = (result) =>
    result === 'flawed' ? { flaw: 'does not apply' } : { check: { passed: result === 'passes' } }
  return [
    ...(pairs.length > 0 ? [['StepRequested', { step }]] : []),
    ...drafted.map((soul) => ['DraftWritten', { step, soul }]),
    ...trials.map((result, soul) => ['TrialRun', { step, soul, ...tried(result) }]),
    ...pairs.map(([first, second], soul) => ['BallotCast', { step, soul, first, second, pick: decided.winner }]),
    ['StepDecided', { step, ...decided }],
  ]
}
const called = (id, purpose, costUsd, model = 'flash') => {
  const usage = Usage.create({ inputTokens: 10, costUsd, priceUnknown: model === 'mystery' })
  return ['ModelCalled', { id, purpose, step: 's', route: { provider: 'p', model }, usage }]
}
const judged = (proposal, verdict, judge = 'service') => ['ToolJudged', { proposal, verdict, judge }]

/** By conversation and time. The subagent is from an older log, which names no project. */
const WORK = [
  [
    'main',
    NOON,
    [
      ['ConversationStarted', { cwd: '/work/app', project: '/work', host: 'dsh' }],
      ['MessageLogged', { entry: 1, role: 'note', text: 'Runtime context' }],
      ['MessageLogged', { entry: 2, role: 'user', text: `\n Deploy\r\nwith ${KEY}` }],
      ['SubagentStarted', { subagent: 'child' }],
      ...step('by-trial', { winner: 2, basis: 'trial' }, { trials: ['fails', 'fails', 'passes'] }),
      ...step(
        'trial-then-vote',
        { winner: 1, basis: 'votes' },
        { trials: ['fails', 'passes', 'passes'], pairs: [[1, 2]] },
      ),
      ...step('all-fail', { winner: 1, basis: 'votes' }, { trials: ['fails', 'fails', 'fails'], pairs: [[0, 1]] }),
      ...step('tie', { winner: 1, basis: 'rotation', votes: [1, 1, 1] }, { pairs: [[0, 1]] }),
      ...step('lead-judges', { winner: 2, basis: 'votes', reopened: true }, { pairs: [[1, 2]] }),
      ...step('other-route', { winner: 1, basis: 'agreement' }),
      ...step('lead-lost', { winner: 1, basis: 'votes' }, { drafted: [1, 2], pairs: [[1, 2]] }),
      ...step('lead-flawed', { winner: 1, basis: 'only', flaws: [{ soul: 0 }] }, { trials: ['flawed', 'fails'] }),
      ...step('lead-wins', { winner: 0, basis: 'trial' }, { trials: ['passes', 'flawed'] }),
      ['StepDecided', { step: 'failed', basis: 'failure' }],
      ['StepAbandoned', { step: 'cancelled' }],
      called('s-draft-0', 'draft', 0.1),
      called('s-draft-0-1', 'draft', 0.1),
      called('s-draft-1', 'draft', 0.2),
    ],
  ],
  [
    'main',
    NOON + 60_000,
    [
      called('s-ballot-0', 'ballot', 0.3),
      ['CheckFinished', { id: 'caught', ranHere: true, sentBack: true }],
      ['CheckFinished', { id: 'refused' }],
      ['CheckFinished', { id: 'passed', ranHere: true, passed: true }],
      judged('fine', 'allow'),
      judged('denied', 'deny'),
      judged('denied', 'deny', 'gateway'),
      judged('approved', 'ask'),
      ['ApprovalAnswered', { proposal: 'approved', answer: 'approved' }],
      ['ApprovalAnswered', { proposal: 'fine', answer: 'approved' }],
      ['TokensSaved', { id: 'r', mechanism: 'receipt', tokensBefore: 900, tokensAfter: 100 }],
    ],
  ],
  [
    'child',
    NOON + 5 * HOUR,
    [
      ['ConversationStarted', { cwd: '/work/app', parent: 'main' }],
      ['StepPassed', { step: 'plain' }],
      judged('unanswered', 'ask'),
      called('c', 'plain', 0.4),
    ],
  ],
  [
    'other',
    NOON + 24 * HOUR,
    [['ConversationStarted', { cwd: '/work', project: '/work', host: 'endpoint' }], called('u', 'other', 9, 'mystery')],
  ],
]

describe.each([
  ['embedded', undefined],
  ['on Postgres', postgres.url],
])('%s', async (_, url) => {
  const { bus, home, stop } = await startBus()
  let views = createProjections(bus, url, home)
  afterAll(() => views.projector.close().then(stop))
  const differences = async () =>
    (await Array.fromAsync(views.projector.verify(new Set()))).flatMap((part) => part.differences)
  const draftsIn = async (conversation) => {
    const { rows } = await views.cost(Selection.create({ conversation }), 'purpose', 'UTC')
    return rows.find(({ key }) => key === 'draft').spent.calls
  }
  const rowsIn = (table, conversation) =>
    views.projector.read((db) => db.select().from(table).where(eq(table.conversation, conversation)))
  await appendSteps(bus, 'one', 0, 150)

  test("finds a project's past, by stem, identifier, Chinese, typo, number and first letters, and never another's", async () => {
    for (const [conversation, project] of [
      ['a', '/a'],
      ['b', '/b'],
    ]) {
      await bus.log.append(fact(conversation, 'ProjectEntered', { project }))
      const texts = [
        'We deployed on Fridays',
        'parseArgs is in src/cli/main.ts',
        '数据库连接池的大小是二十',
        'E1042: 前端使用Vue3 on Kubernetes',
      ]
      for (const [entry, text] of texts.entries())
        await bus.log.append(fact(conversation, 'MessageLogged', { entry, role: 'user', text }))
    }
    const found = (query) => views.searchPassages({ conversation: 'now', cut: [], project: '/a' }, query, 5)
    const queries = [
      'deploying',
      'parse_args',
      '连接池',
      'fridyas',
      'vue',
      '1042',
      'kube',
      'kubern',
      "'); drop table x",
    ]
    const results = await Promise.all(queries.map(found))
    expect(results.map((hits) => hits.map(({ conversation, entry }) => conversation + entry).join())).toEqual([
      'a0',
      'a1',
      'a2',
      'a0',
      ...Array(4).fill('a3'),
      '',
    ])
  })

  const work = (more) => Selection.create({ project: '/work', ...more })
  const costs = async (by, more, timeZone = 'UTC') =>
    (await views.cost(work(more), by, timeZone)).rows.map(({ key, spent }) => [key, spent.costUsd, spent.unpricedCalls])

  test('a report counts only what really chose against the lead, and takes in subagents', async () => {
    for (const [conversation, time, events] of WORK) {
      for (const [type, data] of events) await bus.log.append({ ...fact(conversation, type, data), time })
      // So that totals are added to, and not only made.
      await views.catchUp()
    }
    expect(await views.report(Selection.create({ conversation: 'main' }))).toMatchObject({
      conversations: 1,
      steps: 10,
      overruledByTrial: 2,
      overruledByVote: 1,
      leadReplaced: 2,
      failingEdits: 5,
      leadFailingEdits: 3,
      reopened: 1,
      falseFinishes: 1,
      commandsStopped: 2,
      savings: [{ mechanism: 'receipt', times: 1, tokens: 800 }],
      total: { calls: 5, costUsd: 1.1 },
      extra: { calls: 2, costUsd: 0.5 },
    })
    expect(await views.report(work({ since: NOON + 1 }))).toMatchObject({ steps: 1, falseFinishes: 1 })
  })

  test('costs are grouped, to the millisecond and in any time zone, and an unknown price adds no dollars', async () => {
    expect(await costs('model')).toEqual([
      ['p/flash', 1.1, 0],
      ['p/mystery', 0, 1],
    ])
    expect(await costs('project')).toEqual([['/work', 1.1, 1]])
    expect(await costs('day', {}, 'Asia/Shanghai')).toEqual([
      ['2026-03-01', 0.7, 0],
      ['2026-03-02', 0.4, 1],
    ])
    expect(await costs('purpose', { since: NOON + 60_000 })).toEqual([
      ['plain', 0.4, 0],
      ['ballot', 0.3, 0],
      ['other', 0, 1],
    ])
    expect(await costs('purpose', { since: NOON + 60_001 })).toEqual([
      ['plain', 0.4, 0],
      ['other', 0, 1],
    ])
  })

  test('conversations are listed without subagents, with titles that hold no secret and nothing forgotten', async () => {
    const { conversations } = await views.listConversations({ selection: work(), offset: 0, limit: 0 })
    expect(await withTitles(bus, conversations, new Set())).toMatchObject([
      { id: 'other', host: 'endpoint', title: '', steps: 0, spent: { costUsd: 0, priceUnknown: true } },
      {
        id: 'main',
        title: 'Deploy with [redacted]',
        project: '/work',
        time: NOON + 60_000,
        steps: 9,
        spent: { costUsd: 1.1 },
      },
    ])
    const opening = await bus.log.get('main', messageSlot(2))
    expect((await withTitles(bus, conversations, new Set([opening.id])))[1].title).toBe('')
    expect(await views.listConversations({ selection: work(), offset: 1, limit: 1 })).toMatchObject({
      conversations: [{ id: 'main' }],
      total: 2,
    })
  })

  test("of a race, only the winner's steps count and only its messages are found, but every attempt is paid for", async () => {
    for (const event of raceFacts('raced')) await bus.log.append(event)
    const selection = Selection.create({ project: '/race' })
    expect(await views.report(selection)).toMatchObject({
      conversations: 1,
      steps: 4,
      races: 1,
      racesWonByOthers: 1,
      total: { costUsd: 0.09 },
      extra: { costUsd: 0.06 },
    })
    const { conversations } = await views.listConversations({ selection, offset: 0, limit: 0 })
    expect(conversations).toMatchObject([{ id: 'raced', steps: 4, spent: { costUsd: 0.09 } }])
    const found = (conversation, query, cut = []) =>
      views.searchPassages({ conversation, cut, project: '/race' }, query, 9)
    expect(await found('raced-align', 'cheating')).toEqual([])
    expect(await found('later', 'honest cheating dawdling')).toMatchObject([{ conversation: 'raced' }])
    expect(await found('raced-erudite', 'cheating', [4])).toMatchObject([{ conversation: 'raced-erudite' }])
  })

  test('a changed row is found out, and a rebuild mends it', async () => {
    expect(await differences()).toEqual([])
    await views.projector.read((db) =>
      db.execute(sql`update trisoul.call_totals set nanos = 1 where conversation = 'child'`),
    )
    expect(await differences()).toEqual([expect.stringContaining('call_totals: the totals of child')])
    await views.projector.read((db) =>
      db.execute(sql`update trisoul.projects set project = '' where conversation = 'b'`),
    )
    await views.projector.read((db) => db.execute(sql`update trisoul.sheaves set terms[1] = 0`))
    const tables = new Set((await differences()).map((line) => line.split(':')[0]))
    expect([...tables].sort()).toEqual(['call_totals', 'projects', 'sheaves'])
    await Promise.all([Array.fromAsync(views.projector.rebuild()), draftsIn('one')])
    expect(await differences()).toEqual([])
  })

  test('an erased conversation leaves no row', async () => {
    expect(await rowsIn(loose, 'a')).not.toEqual([])
    await bus.log.erase('a')
    await bus.log.erase('other')
    expect(await costs('model')).toEqual([['p/flash', 1.1, 0]])
    for (const table of FOLDED) expect(await rowsIn(table, 'a')).toEqual([])
    expect(await differences()).toEqual([])
  })

  test('damaged, it is rebuilt', async () => {
    if (url) await views.projector.read((db) => db.execute(sql`drop table trisoul.call_totals`))
    await views.projector.close()
    if (!url) {
      rmSync(join(home.database, 'pg_wal'), { recursive: true })
      for (const name of readdirSync(join(home.database, 'global')))
        writeFileSync(join(home.database, 'global', name), 'damaged')
    }
    views = createProjections(bus, url, home)
    expect(await draftsIn('one')).toBe(450)
  })

  test(
    url ? "another release's tables are replaced" : 'files that a power cut may have torn are replaced',
    async () => {
      const mark = join(home.database, 'unsynced')
      await views.projector.read((db) => db.execute(sql`update trisoul.call_totals set calls = 0`))
      if (url)
        await views.projector.read((db) => db.execute(sql`update trisoul.__drizzle_migrations set created_at = 1`))
      expect(existsSync(mark)).toBe(!url)
      await views.projector.close()
      expect(existsSync(mark)).toBe(false)
      if (!url) {
        writeFileSync(mark, '')
        utimesSync(mark, 1, 1)
      }
      views = createProjections(bus, url, home)
      expect(await draftsIn('one')).toBe(450)
    },
  )

  const say = (conversation, project, texts) =>
    bus.log.appendImported([
      fact(conversation, 'ProjectEntered', { project }),
      ...texts.map((text, entry) => fact(conversation, 'MessageLogged', { entry, role: 'user', text })),
    ])
  const best = async (query, project = '/long') =>
    (await views.searchPassages({ conversation: 'now', cut: [], project }, query, 1)).map(
      ({ conversation, entry }) => `${conversation} ${entry}`,
    )

  const numbered = (length, text) => Array.from({ length }, (_, at) => `${text} ${at}`)

  test('loose messages are put into groups, and are found before and after', async () => {
    await say('old', '/long', ['The walrus build', 'The build of the linter'])
    await say('small', '/small', ['Only the build'])
    expect([await best('walrus build'), await rowsIn(groups, 'old')]).toEqual([['old 0'], []])
    await say('busy', '/long', numbered(300, 'The build ran'))
    await views.catchUp()
    await beginLogAfter(bus, 10_000)
    await say('new', '/long', ['The build ran again'])
    expect(await best('walrus build')).toEqual(['old 0'])
    expect(await best('build walrsu')).toEqual(['old 0'])
    expect(await best('linter build')).toEqual(['old 1'])
    expect(await best('linter build', '/small')).toEqual(['small 0'])
    expect(await rowsIn(loose, 'old')).toEqual([])
    expect((await rowsIn(groups, 'busy')).map(({ size }) => size).sort()).toEqual([256, 44])
    const own = await views.searchPassages({ conversation: 'busy', cut: [7, 150], project: '' }, 'build', 5)
    expect(own.map(({ entry }) => entry)).toEqual([150, 7])
  })

  if (!url)
    test('the write-ahead log is freed while the database is open', async () => {
      const checkpointed = () =>
        views.projector.read((db) => db.select({ at: sql`checkpoint_lsn` }).from(sql`pg_control_checkpoint()`))
      const before = await checkpointed()
      await say('more', '/more', numbered(70, 'The build ran'))
      expect(await checkpointed()).not.toEqual(before)
    })

  test('messages with the same text do not crowd out the others', async () => {
    await say('echo', '/echo', ['A quokka is a small wallaby', ...Array(9).fill('The quokka')])
    const found = await views.searchPassages({ conversation: 'now', cut: [], project: '/echo' }, 'quokka', 5)
    expect(found.map(({ entry }) => entry)).toEqual([9, 0])
  })

  test('a message that gives away a forgotten memory leaves its group, and the others stay', async () => {
    const [{ events }] = await rowsIn(groups, 'old')
    await bus.log.append(fact(MEMORIES, 'MemoryForgotten', { id: 'm1', hidden: [events[1]] }))
    expect([await best('linter'), await best('walrus')]).toEqual([[], ['old 0']])
  })

  test('among thousands of groups, an old message is found by a rare word, and a late one by a common one', async () => {
    const groupOf = (seq, text) => {
      const message = fact('crowd', 'MessageLogged', { entry: seq, role: 'tool', text })
      return grouped(indexedOf([{ ...message, seq }]))[0]
    }
    const crowd = numbered(2100, 'build').map((text, at) => groupOf(5000 + at, text))
    await say('crowd', '/long', [])
    await views.projector.read((db) => db.insert(groups).values([...crowd, groupOf(7100, 'build build')]))
    expect(await best('walrus build')).toEqual(['old 0'])
    expect(await best('build')).toEqual(['crowd 7100'])
  })

  test('two words that are in every group find the one old message that has both', async () => {
    const texts = numbered(8000, 'step').map((text, at) => `${at % 2 ? 'gecko' : 'migration'} ${text}`)
    texts[3] = 'gecko migration step 3'
    const messages = texts.map((text, entry) => ({
      ...fact('wide', 'MessageLogged', { entry, role: 'tool', text }),
      seq: -8000 + entry,
    }))
    await say('wide', '/wide', [])
    await views.projector.read((db) => db.insert(groups).values(grouped(indexedOf(messages))))
    expect(await best('gecko migration', '/wide')).toEqual(['wide 3'])
  })

  test('no name is too long and no price too odd to be folded', async () => {
    const long = randomBytes(3000).toString('hex')
    await say('far', long, ['A tapir'])
    await bus.log.append(fact(long, 'ConversationStarted', { cwd: long, project: '/odd' }))
    await bus.log.append(fact(long, ...called('c', long, Number.NaN, long)))
    expect(await best('tapir', long)).toEqual(['far 0'])
    expect(await costs('project', { project: '/odd' })).toEqual([['/odd', 0, 1]])
  })

  test('a search does not wait for a long fold, and knows that it is behind', async () => {
    await beginLogAfter(bus, 40_000)
    await say('latest', '/long', ['A narwhal'])
    expect([await best('walrus'), await best('narwhal'), await views.isFarBehind()]).toEqual([['old 0'], [], true])
    await views.catchUp()
    expect([await best('narwhal'), await views.isFarBehind()]).toEqual([['latest 0'], false])
  })
})
