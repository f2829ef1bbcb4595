import { EventEmitter, on } from 'node:events'
import type { Bus } from '@trisoul/bus'
import { Refusal, streaming, unary } from '@trisoul/bus/rpc'
import { messageOf } from '@trisoul/problems'
import { COST_GROUPS, type ProjectionServiceServer, Selection } from '@trisoul/proto'
import { Readings } from '../figures/readings.ts'
import type { Store } from '../store.ts'
import type { ProjectionThread } from './thread.ts'
import { withTitles } from './titles.ts'

const TICK_MS = 250

/** Returns the methods, and how to stop. With `eager`, events are folded in as they come, and not only before a query. */
export function projectionServer(
  bus: Bus,
  store: Store,
  thread: ProjectionThread,
  eager: boolean,
): [ProjectionServiceServer, () => void] {
  const changes = new EventEmitter().setMaxListeners(0)
  const readings = new Readings(bus.log)
  const touched = new Map<string, number>()
  let fold: 'due' | 'running' | 'done' = 'due'
  let lastError = ''
  const unwatch = bus.log.watchSubjects((conversation, seq) => touched.set(conversation, seq))

  async function catchUp(): Promise<void> {
    fold = 'running'
    const error = await thread.use((projections) => projections.catchUp()).then(() => '', messageOf)
    if (error && error !== lastError) console.error(`memory: the database is not taking rows (${error.slice(0, 300)}).`)
    lastError = error
    fold = error ? 'due' : 'done'
  }

  const timer = setInterval(() => {
    if (eager && fold === 'running') return
    if (eager && (fold === 'due' || touched.size > 0)) void catchUp()
    for (const [conversation, seq] of touched) changes.emit(`of ${conversation}`, seq)
    touched.clear()
  }, TICK_MS).unref()

  const methods: ProjectionServiceServer = {
    summarise: unary(({ conversation }) => readings.summarise(conversation)),
    listConversations: unary(async (request) => {
      const { conversations, total } = await thread.use((projections) => projections.listConversations(request))
      return { conversations: await withTitles(bus, conversations, (await store.current()).hidden), total }
    }),
    cost: unary(async ({ selection = Selection.create(), by, timeZone }) => {
      const group = COST_GROUPS.find((name) => name === by)
      if (!group) throw new Refusal(`Costs can be grouped by ${COST_GROUPS.join(', ')}.`)
      return thread.use((projections) => projections.cost(selection, group, timeZone || 'UTC'))
    }),
    report: unary(({ selection = Selection.create() }) => thread.use((projections) => projections.report(selection))),
    listRows: unary((request) => readings.listRows(request)),
    watch: streaming(async function* ({ conversation }, signal) {
      const heard = on(changes, `of ${conversation}`, { signal })
      yield { seq: 0 }
      for await (const [seq] of heard) yield { seq }
    }),
    replay: streaming(async function* ({ verify }) {
      const { hidden } = await store.current()
      const id = await thread.use((projections) => projections.beginReplay(verify ? hidden : undefined))
      for (;;) {
        const part = await thread.use((projections) => projections.replayOn(id))
        if (!part) return
        yield part
      }
    }),
  }
  const stop = (): void => {
    unwatch()
    clearInterval(timer)
  }
  return [methods, stop]
}
