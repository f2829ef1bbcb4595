// What the page asks of the gateway, on a real bus.

import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { worded } from '@trisoul/problems'
import { fact } from '@trisoul/proto'
import { answerWishes } from '@trisoul/settings'
import { makeFolder, startBus } from '@trisoul/testkit'
import { checkoutOf } from '@trisoul/workspace'
import { afterAll, expect, test } from 'vitest'
import { createGateway } from '../core/gateway.ts'
import { createApi } from '../core/page/api.ts'
import { tellOfProject } from '../core/project-notice.ts'

const nats = await startBus()
/** The conversations that the host has open, and those that it has only in its files. */
const [open, stored] = [new Map(), new Map()]
const gateway = createGateway({ name: 'dsh', conversation: (id) => open.get(id) }, { home: nats.home.root })
await gateway.link.open()
afterAll(() => gateway.close().then(() => nats.stop()))

const measure = () => ({ tokens: 0, placed: [] })
const api = createApi(gateway, {
  surfaceOf: async (id) => stored.get(id) && { conversation: stored.get(id), measure },
})

function conversationIn(where, id, settings = {}) {
  const workspace = makeFolder({ '.trisoul/settings.json': JSON.stringify(settings) })
  where.set(id, { id, workspace, route: () => undefined })
  return where.get(id)
}

const trust = ({ workspace }, name, value) =>
  answerWishes(nats.home, checkoutOf(workspace), [{ name, value }], 'trusted')

test("the settings and the trigger are the project's, also for a conversation that the host has not opened", async () => {
  const wishes = { 'budget.usd': 2, 'canvas.triggerTokens': 50_000, 'savings.pack': false }
  await trust(conversationIn(stored, 'old', wishes), 'canvas.triggerTokens', 50_000)
  const { values, ofProject } = await api.settings({ conversation: 'old' })
  expect([values['budget.usd'], ofProject]).toEqual([5, { 'budget.usd': 2, 'canvas.triggerTokens': 50_000 }])
  expect((await api.context({ conversation: 'old' })).context.triggerTokens).toBe(50_000)
  for (const conversation of [undefined, 'unknown'])
    expect((await api.settings({ conversation })).ofProject).toEqual({})
})

test('a memory is not filed under some other project when its own is unknown', async () => {
  await expect(api.addMemory({ conversation: 'unknown', text: 'Use pnpm' })).rejects.toThrow('project is not known')
})

test('the notice of ignored settings goes as soon as they are trusted', async () => {
  const conversation = conversationIn(open, 'wishing', { 'savings.pack': false })
  const notices = async () => (await api.pulse({ conversation: 'wishing' }, AbortSignal.abort())).notices
  tellOfProject(gateway, conversation)
  expect((await notices()).map(worded)).toEqual([expect.stringContaining('trisoul trust')])
  await trust(conversation, 'savings.pack', false)
  expect(await notices()).toEqual([])
})

test("a turn that follows one with no logged end is not titled with another turn's task", async () => {
  const { id, workspace } = conversationIn(open, 'killed')
  for (const turn of [1, 2, 3]) {
    await nats.bus.log.append(
      fact(id, 'MessageLogged', { id: `m${turn}`, entry: turn, role: 'user', text: `Task ${turn}` }),
    )
    const file = join(workspace, `${turn}.txt`)
    const call = { conversation: id, turn, step: turn, reach: 'files', targets: [file], mention: '' }
    const { end } = await gateway.checkpoints.recorderOf(workspace).begin(call)
    writeFileSync(file, 'new')
    await end(false)
    if (turn !== 1) await nats.bus.log.append(fact(id, 'TurnEnded', { turn }))
  }
  expect((await api.changes({ conversation: id })).map(({ task }) => task)).toEqual(['Task 3', '', 'Task 1'])
})
