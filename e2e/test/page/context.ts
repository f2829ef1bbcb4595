import { fact } from '@trisoul/proto'
import { bash, moves, sideCalls } from '@trisoul/testkit'
import { send } from '@trisoul/testkit/browser'
import { expect, test } from 'vitest'
import { begin, box, current, fits, gone, monitor, page, press, seen, tab, textsOf, turnsEnded } from './tab.ts'

const PRINTED = 'seq 1 9000'
const dialog = tab.getByRole('dialog')
const count = (text) => Number.parseFloat(text) * (text.endsWith('k') ? 1000 : 1)
const zoneSizes = async () => (await textsOf('.tri-bar-value')).map(count)

/** A finished conversation with one archive, and with enough work in it for a surgery. */
async function worked() {
  await box.configure({ 'consensus.mode': 'off' })
  const thought = (n) => ({ ...bash(`echo step${n}`), text: `Thought ${n}. ${'And so on. '.repeat(400)}` })
  const id = await begin('Think it over', moves([bash(PRINTED), ...[1, 2, 3].map(thought)], sideCalls))
  await turnsEnded(id)
  return id
}

test('zones are current during a task and after /compact, and add up with the chart', async () => {
  const id = await worked()
  await monitor('Zones')
  const held = Promise.withResolvers()
  box.model.script = (request) => (request.purpose === 'plain' ? held.promise : sideCalls(request))
  await send(tab, 'And keep the port')
  await seen(/Think it over\s+And keep the port/)
  held.resolve('Kept.')
  await turnsEnded(id, 2)

  const [, , , work] = await zoneSizes()
  await page.command(id, '/compact')
  await expect.poll(async () => (await zoneSizes())[3]).toBeLessThan(work * 0.8)
  const [sizes, [heading]] = [await zoneSizes(), await textsOf('.tri-card h4')]
  const whole = count(/≈(\S+)/.exec(heading)[1])
  expect(sizes[0]).toBeGreaterThan(5000)
  expect(Math.abs(sizes.reduce((sum, size) => sum + size) - whole)).toBeLessThanOrEqual(200)
  await fits('zones')

  await press('Charts')
  const legend = async () => (await textsOf('.u-value')).map(count)
  await expect.poll(legend).toEqual([6, 120_000, whole, ...sizes.toReversed()])
  await tab.locator('.u-over').hover({ position: { x: 2, y: 20 } })
  await expect.poll(async () => (await legend())[0]).toBe(1)
  await tab.getByRole('application').press('ArrowRight')
  await expect.poll(async () => (await legend())[0]).toBe(2)
  await seen('Surgeries, dashed upright: 1')
  await fits('charts')

  await press('Surgeries')
  await seen('The user asked for it.')
  await fits('surgeries')
  await tab.locator('.tri-card', { hasText: 'After' }).getByRole('button', { name: /^obs_/ }).first().click()
  await seen(PRINTED, dialog)
  await tab.keyboard.press('Escape')

  const { data: order } = (await box.events(id, 'SurgeryOrdered'))[0]
  const { data: proposal } = (await box.events(id, 'RewriteProposed'))[0]
  await box.bus.log.appendImported([
    fact(id, 'SurgeryOrdered', { ...order, surgery: 'other' }),
    fact(id, 'RewriteProposed', { ...proposal, surgery: 'other' }),
    fact(id, 'SurgeryAbandoned', { surgery: 'other' }),
  ])
  await seen('This surgery was not applied, so the context did not change.')
  await seen(/Abandoned\s*No change/)
  expect(await textsOf('.tri-card h4')).toEqual([])
  await fits('abandoned')

  await press('Archives')
  await seen(/echo step1.*Surgery/s, tab.getByRole('table'))
  await fits('archives')
})

test('a branch links to its earlier steps, and shows the notes and archives that it inherited', async () => {
  const id = await worked()
  await tab.getByRole('button', { name: 'Branch into a new conversation' }).last().click()
  await expect.poll(current).not.toBe(id)
  await monitor('Zones')
  await seen('Think it over', tab.locator('.tri-page'))
  await press('Archives')
  await seen(/seq 1 9000\s*bash · inherited/)
  await fits('branch')
  await tab.getByText('This is a branch.').getByRole('button').click()
  await expect.poll(current).toBe(id)
})

test('an archive opens in view without colour codes, pages from the top, and outlasts its service, whose restart is counted', async () => {
  await turnsEnded(await begin('Count', moves([bash(`${PRINTED} | grep --color=always '.*'`)])))
  await monitor('Archives')
  await seen(PRINTED, tab.getByRole('table'))
  const handle = tab.getByRole('button', { name: /^obs_/ })
  const pruner = await box.pid('pruner')
  await handle.press('Enter')
  const text = dialog.locator('pre')
  await text.evaluate((element) => element.scrollTo(0, element.scrollHeight))
  expect(await text.innerText()).toMatch(/^1\n2\n[\d\n]+$/)
  await fits('archive')

  process.kill(pruner, 'SIGKILL')
  await press('Next')
  await seen('service is not answering', dialog)
  await seen(/Bytes [1-9]/, dialog)
  await gone('service is not answering')
  await text.evaluate((element) => element.scrollTo(0, element.scrollHeight))
  await press('Previous')
  await seen('Bytes 0 to', dialog)
  expect(await text.evaluate((element) => element.scrollTop)).toBe(0)
  await tab.keyboard.press('Escape')
  await expect.poll(() => handle.evaluate((element) => element.matches(':focus'))).toBe(true)

  await press('Services')
  await seen(/^bus\s*Healthy/)
  await seen(/^pruner\s*Healthy\s*1/)
  await fits('services')
})
