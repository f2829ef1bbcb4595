import { realpathSync } from 'node:fs'
import { bash, moves } from '@trisoul/testkit'
import { send } from '@trisoul/testkit/browser'
import { expect, test } from 'vitest'
import { answer, begin, beginSpent, box, current, errors, gone, monitor, page, seen, tab, turnsEnded } from './tab.ts'

test('with a service down the page says so, and recovers by itself', async () => {
  await turnsEnded(await begin('Go', moves([])))
  await monitor('Steps')
  await seen('answers')
  process.kill(await box.pid('memory'), 'SIGKILL')
  await seen('service is not answering')
  await gone('service is not answering')
})

test('the notice that a service is down goes when it is back, with no further step', async () => {
  await box.configure({ 'consensus.mode': 'off' })
  // While the supervisor is held, it starts nothing again.
  const { pid: supervisor, services } = await box.json(['status'])
  process.kill(supervisor, 'SIGSTOP')
  try {
    process.kill(services.find(({ name }) => name === 'pruner').pid, 'SIGKILL')
    await turnsEnded(await begin('Count', moves([bash('seq 1 9000')])))
    await seen('pruner is down')
  } finally {
    process.kill(supervisor, 'SIGCONT')
  }
  await gone('pruner is down')
})

test('`stop` shows in the strip, a start in another folder opens there, and leave to spend holds', async () => {
  const id = await beginSpent({ costUsd: 11 })
  await answer('yes')
  await turnsEnded(id)
  box.model.script = moves([undefined, { hang: true }])
  await send(tab, 'Take your time')
  await seen(/Align\s+drafting/)
  await box.cli(['stop'])
  await seen('TriSoul has stopped')
  await gone(/drafting/)

  const other = box.project()
  await box.startPage({ cwd: other }, Number(new URL(page.url).port))
  await expect.poll(async () => [undefined, id].includes(await current())).toBe(false)
  const next = await begin('Where am I?', moves([]))
  await turnsEnded(next)
  expect(await box.events(next, 'ConversationStarted')).toMatchObject([{ data: { cwd: realpathSync(other) } }])

  // DSH has not opened the first conversation since it started.
  const body = { type: 'client-request', rpcId: '1', method: 'context', payload: { conversation: id } }
  const zones = await page.post('/trisoul/context', body)
  expect(await zones.text()).toContain('Take your time')

  await page.rpc('session.prompt', { sessionId: id, mode: 'queue', content: [{ type: 'text', text: 'Again' }] })
  await expect.poll(() => box.events(id, 'StepDecided')).toHaveLength(2)
  expect(errors.splice(0).filter((error) => !/net::ERR_|WebSocket|status of 40[45]/.test(error))).toEqual([])
})

test('an archive that is pruned is marked, and is no link', async () => {
  await turnsEnded(await begin('Count', moves([bash('seq 1 9000')])))
  await monitor('Archives')
  const handle = tab.getByRole('button', { name: /^obs_/ })
  await handle.waitFor()
  await box.json(['archives', 'prune', '--older-than', '0'])
  await seen('Pruned')
  expect(await handle.count()).toBe(0)
})
