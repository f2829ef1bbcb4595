import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { moves } from '@trisoul/testkit'
import { send } from '@trisoul/testkit/browser'
import { expect, onTestFinished, test } from 'vitest'
import { begin, box, cwd, fits, gone, inChinese, press, secondClick, seen, tab, turnsEnded } from './tab.ts'

const budget = tab.getByLabel(/^Budget/)
const saved = (key) => () => JSON.parse(readFileSync(box.home.settings, 'utf8'))[key]

async function openSettings() {
  onTestFinished(() => rmSync(box.home.settings, { force: true }))
  await press('Settings')
  await press('TriSoul')
}

test('a setting reaches the next request, and a bad one is refused in place', async () => {
  await openSettings()
  await tab.getByLabel("Erudite's level").selectOption('off')
  const sideModel = tab.getByLabel('Model for side calls')
  await sideModel.fill('deepseek/deepseek-v4-flash')
  await sideModel.press('Enter')
  await seen('Choose from: deepseek-official/deepseek-v4-flash')
  await fits('settings')
  await tab.keyboard.press('Escape')
  await seen('Not saved: Model for side calls')
  await press('Dismiss')

  await turnsEnded(await begin('Go', moves([])))
  const drafts = box.model.requests.filter(({ purpose }) => purpose === 'draft').slice(-3)
  expect(drafts.map(({ lens }) => lens).sort()).toEqual(['align', 'bold', 'empiric'])
})

test("a project's own value shows in the settings, and the notice of an untrusted one holds only while it is true", async () => {
  const file = join(cwd, '.trisoul', 'settings.json')
  const ask = (more) => writeFileSync(file, JSON.stringify({ 'budget.usd': 2, ...more }))
  const untrusted = 'these of its settings are ignored: savings.pack'
  onTestFinished(() => rmSync(file))
  ask({ 'savings.pack': false })
  const id = await begin('Go', moves([]))
  await turnsEnded(id)
  await seen(untrusted)
  await press('Hide')
  await gone(untrusted)

  // Once the second notice is there, the page has heard that the first is gone.
  ask({ nonsense: 1 })
  await seen('This is ignored.')
  await secondClick(tab.getByRole('button', { name: 'Hide', exact: true }))
  expect(await tab.getByText('This is ignored.').count()).toBe(1)
  ask({})
  await gone('This is ignored.')
  ask({ 'savings.pack': false })
  await send(tab, 'Again')
  await turnsEnded(id, 2)
  await seen(untrusted)

  await openSettings()
  await seen("This project's own value, 2, holds here instead.")
  expect([await budget.inputValue(), await tab.getByText('holds here instead').count()]).toEqual(['5', 1])
})

test('what is typed is saved or told when the settings close, whatever the command line did meanwhile', async () => {
  await openSettings()
  await tab.getByLabel(/^Tokens before surgery/).press('Enter')
  await budget.fill('7')
  await tab.keyboard.press('Escape')
  await expect.poll(saved('budget.usd')).toBe(7)
  // Enter on a field that was not changed would have made today's default the user's own value.
  expect(saved('canvas.triggerTokens')()).toBeUndefined()

  await openSettings()
  await inChinese(async () => {
    await tab.getByLabel(/^每个对话的预算/).fill('很多')
    await tab.keyboard.press('Enter')
    await seen('budget.usd 必须是 0 到 1000000 之间的数字')
  })
  await budget.fill('lots')
  await tab.keyboard.press('Escape')
  await seen(/Not saved: Budget.*budget\.usd must be a number/)
  await press('Dismiss')

  await openSettings()
  await expect.poll(() => budget.inputValue()).toBe('7')
  await box.cli(['config', 'set', 'budget.usd', '9'])
  await expect.poll(() => budget.inputValue()).toBe('9')
  await budget.fill('7')
  await budget.press('Enter')
  await expect.poll(saved('budget.usd')).toBe(7)
})
