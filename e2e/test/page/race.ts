import { bash, call, moves } from '@trisoul/testkit'
import { viewKind } from '@trisoul/workspace'
import { expect, test } from 'vitest'
import { begin, box, fits, gone, HTML, inChinese, monitor, press, seen, tab, textsOf, turnsEnded } from './tab.ts'

const sealed = (await viewKind(process.env.TRISOUL_BUBBLEWRAP)) === 'sealed'
const KEY = `ghp_${'a1B2'.repeat(9)}`
const cards = tab.getByRole('region', { name: 'The attempts of the race' }).getByRole('article')

test.runIf(sealed)('a race shows in the chat, and side by side in the Monitor, and its steps count once', async () => {
  await box.configure({ 'consensus.mode': 'race', 'check.command': 'test ! -e broken.txt', 'memory.enabled': false })
  const watched = Promise.withResolvers()
  const write = (file_path, content) => call('write', { file_path, content })
  const attempts = {
    align: [write('broken.txt', `${HTML}\ntoken = "${KEY}"\n`)],
    erudite: [],
    empiric: [write('raced.txt', 'By empiric\n'), watched.promise.then(() => bash('cat raced.txt'))],
  }
  const move = ({ lens, step }) => attempts[lens][step - 1] ?? 'Done.'
  const id = await begin('Race', moves([bash('ls'), move, move]))
  await seen(/Align\s+broke a test · Steps: 2/)
  await fits('race-strip')

  await monitor('Steps')
  await seen('is working', cards.nth(2))
  await cards.nth(2).getByText('write raced.txt').click()
  await seen('+By empiric', cards.nth(2))
  await fits('race-running')
  watched.resolve()
  await turnsEnded(id)

  await press('Follow the latest', 'checkbox')
  await seen('Empiric won, as the only sound attempt to arrive.')
  await seen('Step 5 of 5 · 4 finished')
  await seen(`+${HTML}`, cards.first())
  // Each attempt's changes load by themselves.
  await seen('new file mode', cards.nth(2))
  const [align, erudite, empiric] = await cards.allInnerTexts()
  expect(align).toMatch(/broke a test.*The check fails.*token = /s)
  expect([align.includes(KEY), await tab.locator('.tri img').count()]).toEqual([false, 0])
  expect(erudite).toContain('changed nothing')
  expect([empiric, ...(await textsOf('.tri-won'))]).toEqual([expect.stringMatching(/won.*The check passes/s), empiric])
  await gone('racing')
  await fits('race')
  await inChinese(() => seen('实证胜出：它是唯一完成且可靠的尝试。'))

  expect(await box.json(['report', '--conversation', id])).toMatchObject({ steps: 4, races: 1, racesWonByOthers: 1 })
})
