import { fact } from '@trisoul/proto'
import { bash, moves } from '@trisoul/testkit'
import { expect, test } from 'vitest'
import {
  answer,
  begin,
  beginSpent,
  box,
  fits,
  gone,
  inChinese,
  monitor,
  press,
  seen,
  tab,
  textsOf,
  turnsEnded,
} from './tab.ts'

const dock = tab.getByRole('button', { name: /^Saved/ })

test('what was saved is a share of all that the model would have read, and a reload shows the same', async () => {
  await turnsEnded(await begin('Count', moves([bash('seq 1 3000')])))
  await seen('packed 1')
  const [, saved, whole, share] = /^Saved ≈([\d.]+)k of ([\d.]+)k tok \(([\d.]+)%\) · \$0/
    .exec(await dock.innerText())
    .map(Number)
  const { body } = box.model.requests.findLast(({ purpose }) => purpose === 'draft')
  const sentK = JSON.stringify([body.messages, body.tools]).length / 4000
  expect((whole - saved) / sentK).toBeCloseTo(1, 0)
  expect(Math.abs(share - (100 * saved) / whole)).toBeLessThan(1)

  await dock.press('Enter')
  await seen('would have entered the context, with the system prompt and tools')
  await seen(/Consensus added \$0\.00.*Prices of 2026-12/)
  await fits('bill')
  const before = await dock.innerText()
  await tab.reload()
  await expect.poll(() => dock.innerText()).toBe(before)
})

test('"go on" can be typed at the budget question, other words ask again, and a higher budget clears the notice', async () => {
  const id = await beginSpent({ costUsd: 11 })
  await seen('This conversation has cost $11.00, at least twice its budget of $5.00.')
  await answer('what does it cost?')
  await expect.poll(() => tab.getByPlaceholder('Type your answer').inputValue()).toBe('')
  await answer('go on')
  await turnsEnded(id)
  expect(await box.events(id, 'TurnEnded')).toMatchObject([{ data: { reason: 'completed' } }])
  await seen('so it goes on with one soul')
  await box.configure({ 'budget.usd': 50 })
  await gone('so it goes on with one soul')
})

test('an unknown price is never shown as dollars, and hides no cost that is known', async () => {
  const id = await beginSpent({ costUsd: 77.77, priceUnknown: true, inputTokens: 1000 })
  await seen('A model here has no known price.')
  await gone('77.7')
  await inChinese(async () => {
    await tab.getByText('继续运行').click()
    await press('提交')
    await turnsEnded(id)
  })
  await seen(/^Saved.* · \$0\.0\d+ \+ unknown$/)
  await monitor('Charts')
  await seen(/Drafts\s*\$0\.0\d+ \+ unknown/)
  await dock.click()
  await seen('Calls with no known price, which no sum here includes: 1.')
  expect(await tab.locator('body').innerText()).not.toMatch(/77\.\d/)
  await fits('unpriced')
})

test("the overview of one day's use has that day on its axis, and no other", async () => {
  await turnsEnded(await begin('Go', moves([])))
  await tab.evaluate(`{
    const { prototype } = CanvasRenderingContext2D, { fillText } = prototype
    window.drawn = []
    prototype.fillText = function (...args) { drawn.push(args[0]); fillText.apply(this, args) }
  }`)
  await press('TriSoul overview')
  // The tests may have run past midnight.
  const days = (await box.json(['cost', '--by', 'day'])).rows.map(({ key }) => key)
  const dates = async () => [...new Set(await tab.evaluate('drawn'))].filter((text) => /^\d{4}-/.test(text))
  await expect.poll(dates).toEqual(days.sort())
  await fits('one-day')
})

test('the overview has the figures of `cost` and `report`, with unknown prices kept apart', async () => {
  const usage = { costUsd: 88.88, priceUnknown: true }
  const call = { id: 'mystery', purpose: 'draft', route: { provider: 'some', model: 'mystery' }, usage }
  await box.bus.log.append({ ...fact('earlier', 'ModelCalled', call), time: Date.now() - 10 * 86_400_000 })
  await turnsEnded(await begin('Go', moves([])))
  await tab.getByRole('button', { name: 'TriSoul overview' }).press('Enter')
  await seen(/some\/mystery\s*price unknown/)
  const { steps, conversations, total, overruledByVote, commandsStopped } = await box.json(['report'])
  await seen(
    `${total.costUsd.toFixed(total.costUsd < 1 ? 4 : 2)} + unknown · Conversations: ${conversations}. Steps: ${steps}.`,
  )
  const bars = (await tab.getByRole('dialog').locator('.tri-bar-row').allTextContents()).join('\n')
  expect(bars).toContain(`A vote chose against the lead${overruledByVote}\n`)
  expect(bars).toContain(`Commands stopped${commandsStopped}\n`)
  await tab.getByRole('application', { name: 'Cost by day' }).press('Home')
  await expect.poll(async () => (await textsOf('.u-value')).at(-1)).toBe('price unknown')
  expect(await tab.getByRole('dialog').innerText()).not.toContain('88.8')
  await fits('overview')
  await press('7 days')
  await seen('Cost by model')
  await gone('some/mystery')
})
