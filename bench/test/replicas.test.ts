import { runService } from '@trisoul/bus'
import { loadService } from '@trisoul/runtime/services'
import { startBus } from '@trisoul/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { LOADS, standInGateway } from '../src/scale/loads.ts'

const JOBS = 200

test.each(Object.entries(LOADS))(
  'replicas of %s share 200 conversations, and decide the same in any order',
  async (name, { job, answer }) => {
    const { bus, connect, stop } = await startBus()
    const service = await loadService(name)
    standInGateway(bus, 5)
    const shares = [0, 0, 0]
    const buses = await Promise.all(shares.map(() => connect()))
    const replicas = await Promise.all(
      buses.map((own, replica) => {
        const counted = (handler) => (event, on) => handler(event, on).then(() => shares[replica]++)
        const handlers = Object.fromEntries(
          Object.entries(service.handlers).map(([type, handler]) => [type, counted(handler)]),
        )
        return runService({ ...service, handlers, concurrency: 8 }, own, () => {})
      }),
    )
    onTestFinished(() => Promise.all(replicas.map((replica) => replica.stop())).then(stop))
    const numbers = [...Array(JOBS).keys()]
    const answers = (prefix, some) =>
      Promise.all(some.map(async (number) => (await bus.log.get(prefix + number, answer))?.data))
    await Promise.all(
      numbers.map(async (number) => {
        for (const event of await job(`a${number}`, number, bus)) await bus.log.append(event)
      }),
    )
    await expect.poll(async () => (await answers('a', numbers)).filter(Boolean), { interval: 300 }).toHaveLength(JOBS)
    expect(Math.min(...shares)).toBeGreaterThan(0)

    // These wake nobody, and are handed over backwards, to two replicas at once.
    const few = numbers.slice(0, 12)
    for (const number of few.toReversed()) {
      const facts = await job(`b${number}`, number, bus)
      await bus.log.appendImported(facts.toReversed())
      await Promise.all(buses.slice(1).map((own) => service.handlers[facts.at(-1).type](facts.at(-1), own)))
    }
    expect(await answers('b', few)).toEqual(await answers('a', few))
  },
)
