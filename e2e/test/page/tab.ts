// What the page's tests share. With TRISOUL_SHOTS set to a folder, they leave a picture of each view there.
import { join } from 'node:path'
import { fact } from '@trisoul/proto'
import { createSandbox, moves } from '@trisoul/testkit'
import { launchBrowser, openPage, send } from '@trisoul/testkit/browser'
import { afterAll, afterEach, beforeEach, expect } from 'vitest'

export const HTML = '<img src=x onerror="document.title=1">'
const WIDE = { width: 1280, height: 900 }
const NARROW = { width: 390, height: 844 }

export const box = await createSandbox()
export const cwd = box.project({
  '.trisoul/guard.yaml':
    'rules: [{id: ask-before-touch, command: touch}, {id: no-sleep, command: sleep, verdict: deny}]',
  'median.js': 'module.exports = (xs) => {\n  const sorted = xs.sort()\n  return sorted[xs.length >> 1]\n}\n',
  'check.js': "require('assert').equal(require('./median.js')([10, 9, 2]), 9)\n",
})
export const page = await box.startPage({ cwd })
const browser = await launchBrowser()
export const { tab, errors } = await openPage(browser, page.address)

afterAll(() => browser.close().then(() => box.stop()))
beforeEach(async () => {
  await box.configure()
  await tab.keyboard.press('Escape')
})
afterEach(async ({ task }) => {
  if (task.result?.state === 'fail' && process.env.TRISOUL_SHOTS)
    await tab.screenshot({
      path: join(process.env.TRISOUL_SHOTS, `failed ${task.name.slice(0, 30).replace(/\W/g, '_')}.png`),
    })
  expect(errors.splice(0)).toEqual([])
})

export const seen = (text, within = tab) => expect(within.getByText(text).first().waitFor()).resolves.toBeUndefined()
export const gone = (text) => expect(tab.getByText(text).first().waitFor({ state: 'hidden' })).resolves.toBeUndefined()
export const press = (name, role = 'button') => tab.getByRole(role, { name, exact: true }).first().click()
export const textsOf = (selector) => tab.locator(selector).allInnerTexts()
export const each = (align, erudite, empiric) => (request) => ({ align, erudite, empiric })[request.lens]
export const current = () => tab.evaluate("JSON.parse(localStorage.getItem('dsh.sessions.current'))?.sessionId")

export async function monitor(view) {
  await press('Monitor', 'tab')
  await press(view)
}

/** Opens an empty conversation, and returns its id. */
export async function newSession() {
  await tab.getByRole('button', { name: 'New session' }).last().click()
  await tab.getByRole('tab').first().waitFor({ state: 'hidden' })
  await expect.poll(current).toBeTruthy()
  return current()
}

/** Sends a task in a new conversation, and returns its id. */
export async function begin(task, script) {
  const id = await newSession()
  box.model.script = script
  await send(tab, task)
  return id
}

export const turnsEnded = (id, count = 1) => expect.poll(() => box.events(id, 'TurnEnded')).toHaveLength(count)

export async function inChinese(work) {
  async function speak(preference) {
    await page.rpc('settings.update', { ns: 'locale', patch: { preference } })
    await tab.locator(`html[lang^="${preference}"]`).waitFor()
  }
  await speak('zh')
  await work().finally(() => speak('en'))
}

/** Such as a path in a stack trace, which has to break somewhere. */
const TOO_LONG_FOR_A_LINE = /[!-~]{31,}/g

/** Words and numbers that are split over two lines, and views that are wider than the window. */
const MISFITS = `[...document.querySelectorAll('.tri')].flatMap((view) => {
  const misfits = view.getBoundingClientRect().right > innerWidth + 1 ? ['too wide: ' + view.className] : []
  const texts = document.createTreeWalker(view, NodeFilter.SHOW_TEXT)
  for (let text = texts.nextNode(); text; text = texts.nextNode())
    for (const { 0: word, index } of text.data.slice(0, 2000).replace(${TOO_LONG_FOR_A_LINE}, (run) => ' '.repeat(run.length)).matchAll(/[\\w$.%]*\\w/g)) {
      const range = new Range()
      range.setStart(text, index)
      range.setEnd(text, index + word.length)
      if (word.length <= 20 && new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) misfits.push(word)
    }
  return misfits
})`

async function shoot(name) {
  for (const [width, size] of Object.entries({ narrow: NARROW, wide: WIDE })) {
    await tab.setViewportSize(size)
    for (const colorScheme of ['dark', 'light']) {
      await tab.emulateMedia({ colorScheme })
      await tab.waitForTimeout(500)
      await tab.screenshot({ path: join(process.env.TRISOUL_SHOTS, `${name}-${width}-${colorScheme}.png`) })
    }
  }
}

/** Checks the view that is open on a phone's screen. */
export async function fits(name) {
  await tab.setViewportSize(NARROW)
  await expect
    .poll(() => tab.evaluate(MISFITS), { timeout: 10_000 })
    .toEqual([])
    .finally(() => tab.setViewportSize(WIDE))
  if (!process.env.TRISOUL_SHOTS) return
  await shoot(`${name}-en`)
  await inChinese(() => shoot(`${name}-zh`))
}

/** Opens a conversation that has already spent this much. */
export async function beginSpent(usage) {
  const id = await newSession()
  await box.bus.log.append(fact(id, 'ModelCalled', { id: 'earlier', purpose: 'draft', usage }))
  box.model.script = moves([])
  await send(tab, 'Go')
  return id
}

export async function answer(typed) {
  await tab.getByPlaceholder('Type your answer').fill(typed)
  await tab.getByPlaceholder('Type your answer').press('Enter')
}

/** The second click of a double click, whose first has put `target` under the pointer. */
export async function secondClick(target) {
  await target.hover()
  await tab.mouse.down({ clickCount: 2 })
  await tab.mouse.up({ clickCount: 2 })
}
