import { callRpc } from '@trisoul/bus/rpc'
import { MemoryFilter, MemoryServiceService, NewMemory } from '@trisoul/proto'
import { moves } from '@trisoul/testkit'
import { expect, test } from 'vitest'
import { begin, box, cwd, errors, fits, gone, HTML, inChinese, press, seen, tab, textsOf, turnsEnded } from './tab.ts'

const editor = tab.getByLabel('Text of the memory')
const texts = () => textsOf('.tri-text')

const card = (text) => tab.locator('article', { hasText: text })
const button = (name, within = tab) => within.getByRole('button', { name, exact: true }).first()
// A command costs a process, so where the command is not what is tested, the service is asked.
const ask = (method, request) => callRpc(box.bus, 'memory', MemoryServiceService[method], request)
const add = (...all) => ask('addMemories', { memories: all.map((text) => NewMemory.create({ text, scope: 'shared' })) })
const stored = async (state) =>
  (await ask('listMemories', { filter: MemoryFilter.create({ state }), offset: 0, limit: 0 })).memories
const storedTexts = async (state) => (await stored(state)).map(({ text }) => text)

/** As a hand does it: the page has answered the first click by the time of the second. */
async function doubleClick(target, answered) {
  await target.click()
  await answered()
  await tab.mouse.down({ clickCount: 2 })
  await tab.mouse.up({ clickCount: 2 })
}

async function openMemory() {
  await turnsEnded(await begin('Go', moves([])))
  await press('Memory', 'tab')
}

test('a memory is added, edited through a cut connection, pinned and forgotten', async () => {
  await openMemory()
  await seen('No memory matches')
  await press('Add')
  await inChinese(async () => {
    await press('保存')
    await seen('未保存。 内容为空。')
  })
  await editor.fill('Use npm')
  await press('Save')
  await seen('Memories: 1')

  await press('Edit')
  await editor.fill(`Use pnpm ${HTML}`)
  await tab.route('**/trisoul/*', (route) => route.abort())
  await press('Save')
  await seen('Not saved. TriSoul has stopped, or cannot be reached.')
  expect(await editor.inputValue()).toBe(`Use pnpm ${HTML}`)
  await tab.unrouteAll({ behavior: 'wait' })
  await press('Save')
  await expect.poll(texts).toEqual([`Use pnpm ${HTML}`])
  expect(errors.splice(0).filter((error) => !error.includes('net::ERR_FAILED'))).toEqual([])

  await tab.getByLabel('Active, pinned or retired').selectOption('pinned')
  await seen('No memory matches')
  await box.json(['memory', 'add', 'Tabs are two spaces wide', '--pin', '--cwd', cwd])
  await expect.poll(texts).toEqual(['Tabs are two spaces wide'])
  await tab.getByLabel('Active, pinned or retired').selectOption('active')
  await seen('Memories: 2')
  await fits('memory')
  for (const left of ['Memories: 1', 'No memory matches']) {
    await press('Forget')
    await press('Forget for good')
    await seen(left)
    await seen("What remains: DSH's own transcript of any conversation that saw it, and exports that you made.")
    await press('Dismiss')
  }
})

test('a double click or a held key does one thing, to one memory', async () => {
  await openMemory()
  await add('Builds need Redis', 'Deploys need a VPN')
  await doubleClick(button('Retire', card('VPN')), () => gone('Deploys need a VPN'))

  await button('Forget').focus()
  await tab.keyboard.down('Enter')
  await button('Forget for good').waitFor()
  for (let repeats = 0; repeats < 3; repeats++) await tab.keyboard.down('Enter')
  await tab.keyboard.up('Enter')
  await press('Cancel')
  await doubleClick(button('Forget'), () => button('Cancel').waitFor())
  await press('Cancel')

  await press('Add')
  await editor.fill('Lint before a commit')
  await button('Save').dblclick()
  await seen('Memories: 2')
  expect((await stored('all')).map(({ text, version, retired }) => [text, version, retired])).toEqual([
    ['Lint before a commit', 1, false],
    ['Deploys need a VPN', 2, true],
    ['Builds need Redis', 1, false],
  ])
  await Promise.all([add('Sent twice at once'), add('Sent twice at once')])
  expect((await storedTexts()).filter((text) => text.includes('twice'))).toHaveLength(1)
})

test('a draft outlasts its tab and its row, a clash is shown, and the history tells each change', async () => {
  await openMemory()
  const [{ id }] = (await add('Staging is heron')).memories
  await button('Edit', card('heron')).click()
  await editor.fill('Staging is egret')
  await press('Chat', 'tab')
  await press('Memory', 'tab')
  expect(await editor.inputValue()).toBe('Staging is egret')
  await tab.getByLabel('Search memories').pressSequentially('re')
  await expect.poll(texts).toEqual(['Builds need Redis'])
  expect(await editor.inputValue()).toBe('Staging is egret')
  await tab.getByLabel('Search memories').fill('')

  await box.json(['memory', 'edit', id, 'Staging is stork', '--kind', 'decision'])
  await press('Save')
  await seen('Not saved. It was changed while you edited it, and now says: Staging is stork')
  expect(await storedTexts()).toContain('Staging is stork')
  await fits('clash')
  await press('Replace it with mine')
  await button('Pin', card('egret')).click()
  await button('History', card('egret')).click()
  await expect
    .poll(async () => (await textsOf('.tri-history li')).map((row) => row.replace(/^[\d-]{10} [\d:]{8} · /, '')))
    .toEqual([
      expect.stringMatching(/^by you · added\s+Staging is heron$/),
      expect.stringMatching(/^by you · reworded · kind Lesson to Decision\s+Staging is stork$/),
      expect.stringMatching(/^by you · reworded\s+Staging is egret$/),
      'by you · pinned',
    ])
  await fits('history')
})

test('adding a memory says where it went and whether the model will see it, and leaves the tabs free', async () => {
  await openMemory()
  for (const [text, settings, told] of [
    ['Use tabs', {}, /Added\.It is kept for the project .+New conversations open with it\.$/],
    ['Use tabs', { 'memory.enabled': false }, /It was there already\..+Memory is switched off/],
    ['Use short names', { 'memory.budgetTokens': 5 }, /Added\..+longer than memory\.budgetTokens \(5\)/],
  ]) {
    await box.configure(settings)
    await press('Add')
    await editor.fill(text)
    await press('Save')
    await seen(told)
  }
  const [tabs, toasts] = await Promise.all(
    [tab.getByRole('tablist'), tab.locator('.tri-toasts')].map((one) => one.boundingBox()),
  )
  expect(toasts.y).toBeGreaterThan(tabs.y + tabs.height)
  await fits('added')
  await press('Dismiss')
  await press('Dismiss')
  for (const { id } of await stored()) await ask('changeMemory', { id, retired: true })
})

test('an import shows at once, and retiring all of page 2 leads back to page 1', async () => {
  await openMemory()
  const lines = Array.from({ length: 101 }, (_, n) =>
    JSON.stringify({ text: `Service ${n} listens on port ${7000 + n}` }),
  )
  await box.json(['memory', 'import', '-', '--cwd', cwd], { input: lines.join('\n') })
  await seen('Memories 1 to 100 of 101')
  await press('Next')
  await seen('Memories 101 to 101 of 101')
  await press('Retire')
  await seen('Memories: 100')
  expect(await texts()).toHaveLength(100)

  await tab.getByRole('button', { name: 'Forget', exact: true }).last().click()
  await press('Forget for good')
  const notice = await tab.getByText('What remains').boundingBox()
  expect([notice.y > 0, notice.y < tab.viewportSize().height]).toEqual([true, true])
  await press('Dismiss')
})
