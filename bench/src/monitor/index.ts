import { setTimeout as sleep } from 'node:timers/promises'
import { backlogOf } from '@trisoul/bus'
import { logState } from '@trisoul/bus/operator'
import { callRpc } from '@trisoul/bus/rpc'
import { ProjectionServiceService } from '@trisoul/proto'
import { appendSteps, createSandbox } from '@trisoul/testkit'
import { launchBrowser, openPage, send } from '@trisoul/testkit/browser'
import { type Measurement, measured, p50, p95, timed } from '../figures.ts'

const STEPS = 2000
const POLL_MS = 500
const TRIMMED_MS = 5 * 60_000
/** A conversation that the page has not asked about. */
const UNREAD = 'unread'
const SCROLL = `(async () => {
  const gaps = []
  for (let last = await new Promise(requestAnimationFrame); gaps.length < 240; ) {
    document.querySelector('.tri-list').scrollTop += 120
    const now = await new Promise(requestAnimationFrame)
    gaps.push(now - last)
    last = now
  }
  return gaps
})()`

/** The steps are written straight to the log, beside one real one. */
export async function measure(): Promise<Measurement> {
  await using box = await createSandbox()
  await using browser = await launchBrowser()
  const { tab } = await openPage(browser, (await box.startPage({ cwd: box.project() })).address)
  await send(tab, 'Begin')
  await tab.getByText('Done.').waitFor()
  const [{ conversation = '' } = {}] = await Array.fromAsync(box.bus.log.read({ flow: 'talk' }))
  await appendSteps(box.bus, conversation, 100, 100 + STEPS)
  const summarise = (id: string): Promise<unknown> =>
    callRpc(box.bus, 'memory', ProjectionServiceService.summarise, { conversation: id }, 600_000)
  await appendSteps(box.bus, UNREAD, 0, STEPS)
  // So many steps at once leave a backlog to compress and trim, which would be timed too.
  const signal = AbortSignal.timeout(TRIMMED_MS)
  while ((await logState(box.bus)).firstSeq <= (await backlogOf(box.bus)).due) await sleep(POLL_MS, 0, { signal })
  await summarise(conversation)
  await tab.waitForTimeout(3000)
  const ms = await timed(async () => {
    await tab.getByRole('tab', { name: 'Monitor' }).click()
    await tab.locator(`#tri-step-${STEPS}`).waitFor()
  })
  const unreadMs = await timed(() => summarise(UNREAD))
  const gaps: number[] = await tab.evaluate(SCROLL)
  return measured([
    {
      steps: STEPS,
      'opens in, ms': Math.round(ms),
      'a first reading of as many, ms': Math.round(unreadMs),
      'frame while scrolling, p50 ms': p50(gaps, 1),
      'p95 ms': p95(gaps, 1),
    },
  ])
}
