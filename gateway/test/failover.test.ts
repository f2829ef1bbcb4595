import { setTimeout as sleep } from 'node:timers/promises'
import { connectBus, operations } from '@trisoul/bus'
import { fact, stepSlots, TrialAsked, TrialRun } from '@trisoul/proto'
import { startCluster } from '@trisoul/testkit/cluster'
import { expect, onTestFinished, test } from 'vitest'
import { Link } from '../core/link.ts'

/** Longer than anyone waits on a single server. An election and one request that timed out can take this long. */
const AWAY_MS = 12_000

test('on a cluster, a step and a request to a gateway outlast the time that a failover takes', async () => {
  const cluster = await startCluster()
  const connection = { url: cluster.env.TRISOUL_NATS_URL, token: cluster.env.TRISOUL_TOKEN }
  const [bus, link] = [await connectBus(connection), new Link(() => connection)]
  onTestFinished(() => Promise.all([bus.close(), link.close()]).then(cluster.stop))
  await link.open()
  const withdraw = bus.presence.announce('voter')
  await expect.poll(() => link.missingForGood(['voter'])).toBeUndefined()
  withdraw()
  await expect.poll(() => link.missing(['voter'])).toBe('voter')

  const signal = new AbortController().signal
  const waits = Promise.allSettled([
    link.missingForGood(['voter']),
    link.answer({ conversation: 'a', slot: stepSlots.outcome('one'), services: ['voter'], signal }),
    bus.gateways.ask('late', 'a', operations.trial, TrialAsked.create()),
  ])
  await sleep(AWAY_MS)
  bus.presence.announce('voter')
  link.bus.gateways.serve('late', operations.trial, async () => TrialRun.create({ step: 'one' }))
  await bus.log.append(fact('a', 'StepDecided', { step: 'one' }))
  expect(await waits).toMatchObject([
    { status: 'fulfilled', value: undefined },
    { value: { type: 'StepDecided' } },
    { value: { step: 'one' } },
  ])
})
