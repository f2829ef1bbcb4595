import { fact, NewMemory } from '@trisoul/proto'
import { startBus } from '@trisoul/testkit'
import { afterAll, expect, test } from 'vitest'
import { readDictionary } from '../src/forgetting/dictionary.ts'
import { Echoes, traceOf } from '../src/forgetting/echoes.ts'
import { forgetConversation, goingWith } from '../src/forgetting/forget.ts'
import { Store } from '../src/store.ts'
import { catalogOf } from './catalog.ts'

const dictionary = readDictionary()
const FACT = 'The payment provider is Numbatpay, chosen for its low fees in Europe'

/** Whether a message is hidden, in a project whose tools have often printed the memory's ordinary words. */
function isHidden(memory, text, who) {
  const echoes = new Echoes([traceOf(memory, dictionary)], new Set(['knew']))
  for (const word of Array(8)
    .fill(['payment', 'provider', 'low', 'API', 'TypeScript', 'user', 'prefer', 'answer'])
    .flat())
    echoes.read({ id: 'tool', conversation: 'other', byAgent: false, text: word })
  echoes.read({ id: 'it', conversation: who === 'agent' ? 'knew' : 'other', byAgent: who === 'agent', text })
  return echoes.found().some(({ id }) => id === 'it')
}

test.each([
  [FACT, 'We use Numbatpay for payments', 'agent', true],
  [FACT, 'Numbatpay.', 'agent', true],
  [FACT, 'They were picked for the fees.', 'agent', true],
  [FACT, 'numbatpay is who bills our customers', 'user', true],
  ['Our processor is Stripe', 'Stripe sends the invoices', 'user', true],
  ['支付服务商是袋食蚁兽公司', '我们用袋食蚁兽收款', 'agent', true],
  ['发布分支叫青鸟', '记住，发布分支是青鸟', 'user', true],
  [FACT, 'The payment form is fixed.', 'agent', false],
  [FACT, 'Add a theme provider. Keep the contrast low.', 'user', false],
  ['The API is frozen until the audit', 'Document the API', 'user', false],
  ['I prefer TypeScript for tooling', 'Upgrade TypeScript to 5.9', 'user', false],
  ['I prefer TypeScript for tooling', 'All our tooling is TypeScript', 'user', true],
  ['TypeScript', 'Upgrade TypeScript to 5.9', 'user', false],
  ['The user prefers low answers', 'Add a user.\r\nKeep it low.\r\nShow the preferred answer.', 'user', false],
  ['За платежи в команде отвечает Дима', 'Кто отвечает на письма?', 'user', false],
  ['За платежи в команде отвечает Дима', 'Это делает Дима', 'user', true],
])('forgetting %j: %j from the %s is hidden: %s', (memory, text, who, hidden) => {
  expect(isHidden(memory, text, who)).toBe(hidden)
})

test.each([
  ['Billing goes through numbatpay', 'digest', true],
  ['The provider was chosen for low fees', 'digest', true],
  ['Cards are charged abroad', 'tidy', true],
  ['The payment provider is Stripe, chosen for its low fees in Europe', 'digest', false],
  ['We take only cash', 'digest', false],
])('the replaced memory %j (by a %s) goes with its successor: %s', (text, by, goes) => {
  const catalog = catalogOf(
    { id: 'old', text, retired: true, replacedBy: 'new' },
    { id: 'new', text: FACT, source: { by } },
  )
  expect(goingWith(catalog, catalog.held.get('new'))).toHaveLength(goes ? 1 : 0)
})

test.each([{ byUser: true }, { pinned: true }, { retired: false }])(
  'a replaced memory that the user then touched (%j) does not go with its successor',
  (touch) => {
    const old = { id: 'old', text: 'Billing goes through numbatpay', retired: true, replacedBy: 'new' }
    const catalog = catalogOf(old, { id: 'new', text: FACT }, { ...old, version: 2, ...touch })
    expect(goingWith(catalog, catalog.held.get('new'))).toEqual([])
  },
)

const { bus, stop } = await startBus()
afterAll(stop)
const store = new Store(bus)
const live = async (project) => (await store.current()).list({ project }).map(({ text }) => text)

test("a conversation's memory is followed into a merger and into an answer, and the other parts come back", async () => {
  const learned = (id, text, by, conversation, replacedBy = '') => {
    const memory = { id, text, version: 1, scope: 'project', project: '/a', source: { by, conversation } }
    return fact('memories', 'MemoryLearned', { memory: { ...memory, replacedBy, retired: replacedBy !== '' } })
  }
  const answer = fact('later', 'MessageLogged', { entry: 1, role: 'assistant', text: 'It is Numbatpay.' })
  for (const event of [
    fact('first', 'MessageLogged', { entry: 1, role: 'user', text: FACT }),
    learned('m1', FACT, 'digest', 'first', 'm3'),
    learned('m2', 'Payments are in euros', 'digest', 'second', 'm3'),
    learned('m3', 'Numbatpay takes payments, in euros', 'tidy', 'second'),
    fact('later', 'MemoriesShown', { id: 'shown', memories: ['m3'] }),
    answer,
  ])
    await bus.log.append(event)
  expect((await forgetConversation(bus, store, 'first')).forgotten).toEqual(['m1', 'm3'])
  expect([await live('/a'), [...(await store.current()).hidden]]).toEqual([['Payments are in euros'], [answer.id]])
})

test('an import brings a retired memory back, unless the file is older than its retirement', async () => {
  const add = (fields) => store.add({ memories: [NewMemory.create({ text: 'Use pnpm', project: '/b', ...fields })] })
  const { memories } = await add({})
  await store.change({ id: memories[0].id, retired: true })
  expect([(await add({ line: 1, time: 1 })).added, await live('/b')]).toEqual([0, []])
  expect([(await add({ line: 1 })).added, await live('/b')]).toEqual([1, ['Use pnpm']])
  expect((await add({ line: 1 })).added).toBe(0)
})
