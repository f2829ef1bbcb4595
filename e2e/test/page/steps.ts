import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { appendSteps, bash, call, moves, prefer, stepFacts } from '@trisoul/testkit'
import { expect, test } from 'vitest'
import { begin, box, cwd, each, fits, gone, HTML, monitor, press, seen, tab, textsOf, turnsEnded } from './tab.ts'

const list = tab.getByRole('listbox', { name: 'Steps' })
const step = tab.getByRole('region', { name: 'The chosen step' })

test("drafts and the vote show as they happen, and then each judge's reason, with HTML as text", async () => {
  const [drafted, voted] = [Promise.withResolvers(), Promise.withResolvers()]
  const commands = { align: `echo '${HTML}'`, erudite: 'touch counted', empiric: 'seq 1 9000' }
  const draft = ({ lens }) => drafted.promise.then(() => bash(commands[lens]))
  const ballot = (request) =>
    JSON.stringify({ ...JSON.parse(prefer(request, 'seq', 3, 'Say hello too')), difference: 'Only one counts' })
  await begin(
    'Count',
    moves([draft], (request) => (request.purpose === 'ballot' ? voted.promise.then(() => ballot(request)) : undefined)),
  )
  await seen(/Erudite\s+drafting/)
  await monitor('Steps')
  await seen('The first step is under way.')
  await press('Chat', 'tab')
  drafted.resolve()
  await seen('Voting 0/3')
  voted.resolve()
  await seen('votes 1 · packed 1')

  await monitor('Steps')
  await seen('Step 2 of 2')
  await list.press('ArrowUp')
  await seen('Empiric won the most ballots.')
  expect(await textsOf('.tri-won')).toEqual([expect.stringMatching(/Empiric.*seq 1 9000/s)])
  expect(await step.getByRole('row').nth(1).innerText()).toMatch(/Empiric decisively\s+Only one counts\s+Say hello too/)
  expect([await step.innerText(), await tab.locator('.tri img').count()]).toEqual([expect.stringContaining(HTML), 0])
  await fits('vote')
})

test('a step shows merged looks, candidates as diffs with their trials, and the revised answer', async () => {
  await box.configure({ 'check.command': 'node check.js' })
  const read = (file_path) => call('read', { file_path })
  const edit = (new_string) => call('edit', { file_path: 'median.js', old_string: 'xs.sort()', new_string })
  const id = await begin(
    'Fix the median',
    moves(
      [
        each(read('median.js'), read('median.js'), read('check.js')),
        each(edit('[...xs].sort()'), edit('xs.sort().reverse()'), edit('xs.toSorted((a, b) => a - b)')),
        each('Fixed.', 'It is fixed.', 'The median is fixed.'),
      ],
      ({ purpose }) =>
        ({
          title: 'Fix the median',
          ballot: '{"pick": 1, "tip": "Name the cause"}',
          revise: 'Fixed: it sorted as text.',
        })[purpose],
    ),
  )
  await turnsEnded(id)
  await monitor('Steps')
  await seen(/The answer that you got.*Fixed: it sorted as text\./, step)
  await fits('revised')
  await list.press('Home')
  await seen(/Looks added.*Empiric → read check\.js/, step)
  await seen('read median.js; read check.js', list)
  await list.press('ArrowDown')
  await seen('With no edit, the check fails')
  expect(await textsOf('.tri-won .tri-added')).toEqual(['+  const sorted = xs.toSorted((a, b) => a - b)'])
  expect(await textsOf('article strong')).toEqual(['Trial fails', 'Trial fails', 'Trial passes'])
  await seen("Empiric's change did best in its trial")
  await fits('trial')
})

test('a draft that its trial dropped is told with the vote that followed', async () => {
  await box.configure({ 'check.command': 'node check.js' })
  const sorting = (how) =>
    call('write', { file_path: 'median.js', content: `module.exports = (xs) => xs.${how}[xs.length >> 1]\n` })
  writeFileSync(join(cwd, 'median.js'), 'module.exports = () => 0\n')
  const drafts = each(
    sorting('sort().reverse()'),
    sorting('sort((a, b) => a - b)'),
    sorting('toSorted((a, b) => a - b)'),
  )
  const ballot = (request) => (request.purpose === 'ballot' ? prefer(request, 'toSorted') : undefined)
  await turnsEnded(await begin('Fix the median', moves([call('read', { file_path: 'median.js' }), drafts], ballot)))
  await monitor('Steps')
  await list.getByRole('option', { name: /write median/ }).click()
  await seen('A trial dropped the draft of Align, and the rest went to a vote. Empiric won the most ballots.')
  await fits('dropped')
})

test('a soul whose calls fail is named, with the cause and what to do, and nobody is said to agree with it', async () => {
  const held = Promise.withResolvers()
  await begin(
    'Go',
    moves([({ lens }) => (lens === 'erudite' ? { status: 402, message: 'Insufficient Balance' } : held.promise)]),
  )
  await seen(/Erudite\s+failed/)
  held.resolve('Finished.')
  await seen('Finished.')
  await seen(/Erudite had no draft\. The model failed with \w+: .*Insufficient Balance.* Add credit at your provider/)
  await monitor('Steps')
  await seen('Erudite: no draft · the rest agree', list)
  await seen(/Erudite No draft.*Add credit at your provider/, step)
  await gone('all agree')
  await fits('lost')
})

test('it says so when all judges abstain, and what a plain call did', async () => {
  const id = await begin(
    'Go',
    moves([each('One.', 'Two.', 'Three.')], ({ purpose }) => (purpose === 'ballot' ? 'Both are fine.' : undefined)),
  )
  await turnsEnded(id)
  await monitor('Steps')
  await seen('all judges abstained', list)
  await seen('All judges abstained, so nothing says which draft is better.')

  await box.configure({ 'consensus.mode': 'off' })
  await turnsEnded(await begin('Go', moves([bash('echo plainly'), 'Said.'])))
  await monitor('Steps')
  await expect.poll(() => textsOf('.tri-row code')).toEqual(['bash echo plainly', 'answers'])
  await seen(/One plain model call, because consensus is off\..*What the model did.*Said\./, step)
})

test('the list follows new steps until one is picked, holds it across tabs, and dates those of other days', async () => {
  const id = await begin('Go', moves([]))
  await turnsEnded(id)
  await monitor('Steps')
  const yesterday = Date.now() - 86_400_000
  await box.bus.log.appendImported(stepFacts(id, 100).map((event) => ({ ...event, time: yesterday })))
  await seen(new Date(yesterday).toLocaleDateString('sv'), list)
  await fits('dated')
  await appendSteps(box.bus, id, 101, 120)
  await seen('Step 21 of 21')
  await list.press('PageUp')
  const place = () => list.getByRole('option', { selected: true }).boundingBox()
  const before = await place()
  await appendSteps(box.bus, id, 120, 125)
  await seen('Step 11 of 26')
  expect(await place()).toEqual(before)
  await press('Chat', 'tab')
  await press('Monitor', 'tab')
  await seen('Step 11 of 26')
  expect((await place()).y - (await list.boundingBox()).y).toBeLessThan(10)
  await list.focus()
  await tab.keyboard.press('Tab')
  await tab.keyboard.press('Space')
  await seen('Step 26 of 26')
  expect((await place()).y).toBeLessThan((await step.boundingBox()).y)
})

test('the keyboard alone reaches every view', async () => {
  await turnsEnded(await begin('Go', moves([bash('true')])))
  async function reach(role, name) {
    const target = tab.getByRole(role, { name, exact: true })
    const hasFocus = () => target.evaluate((element) => element.matches(':focus-visible'))
    for (let presses = 0; presses < 80 && !(await hasFocus()); presses++) await tab.keyboard.press('Tab')
    expect([name, await hasFocus()]).toEqual([name, true])
    await tab.keyboard.press('Enter')
  }
  await reach('tab', 'Monitor')
  for (const [view, text] of [
    ['Charts', 'Context size'],
    ['Zones', 'Your words'],
    ['Surgeries', 'needed no surgery'],
    ['Guard', 'Calls judged: 1'],
    ['Archives', 'No output has been archived'],
    ['Services', 'Restarts'],
  ]) {
    await reach('button', view)
    await seen(text)
  }
  await reach('tab', 'Memory')
  await reach('button', 'Add')
  await tab.keyboard.type('Typed')
  expect(await tab.getByLabel('Text of the memory').inputValue()).toBe('Typed')
  await reach('button', 'Cancel')
  await gone('Typed')
})
