import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { bash, call, moves } from '@trisoul/testkit'
import { expect, test } from 'vitest'
import { begin, cwd, fits, gone, inChinese, monitor, press, seen, tab, textsOf, turnsEnded } from './tab.ts'

test("each stopped call has a row with its command and its answer, a subagent's too, in words for a person", async () => {
  const delegate = call('subagent', { description: 'Help', prompt: 'Help out', run_in_background: false })
  const [own, subagents] = [
    moves([bash('touch same'), bash('touch same'), bash('sleep 0'), delegate]),
    moves([bash('touch other')]),
  ]
  const id = await begin('Touch it', (request) =>
    (JSON.stringify(request.messages).includes('Touch it') ? own : subagents)(request),
  )
  await seen(/touch same.*ask-before-touch/)
  await press('Reject')
  await seen('Rejected by you (rule ask-before-touch). It matches one of your own rules (touch same).')
  await inChinese(async () => {
    await seen(/TriSoul 守卫：它符合你自己的一条规则（touch same）。规则：ask-before-touch。\s完整命令：touch same/)
    expect(existsSync(join(cwd, 'same'))).toBe(false)
    await press('允许一次')
    await seen('被守卫禁止（规则 no-sleep）')
  })
  await turnsEnded(id)
  expect(['same', 'other'].map((name) => existsSync(join(cwd, name)))).toEqual([true, false])
  await seen('Denied by the guard (rule no-sleep)')
  await gone('Do not try another way')

  await fits('denied')

  await monitor('Steps')
  await expect
    .poll(async () => (await textsOf('.tri-row > :last-child')).slice(0, 3))
    .toEqual(['Not run · bash touch same', 'bash touch same', 'Not run · bash sleep 0'])
  await tab.getByRole('option', { name: /sleep 0/ }).click()
  await seen('Stopped, and not run: bash sleep 0')
  await fits('not-run')

  await monitor('Guard')
  await seen('Calls judged: 5. Stopped: 3. Allowed after a question: 1.')
  expect(await textsOf('.tri-table tbody tr')).toEqual([
    expect.stringMatching(/touch other\s+bash · by a subagent\s+Not run: nobody could be asked/),
    expect.stringMatching(/sleep 0\s+bash\s+Denied by the guard.*no-sleep/s),
    expect.stringMatching(/touch same\s+bash\s+Allowed by you.*ask-before-touch/s),
    expect.stringMatching(/touch same\s+bash\s+Rejected by you.*ask-before-touch/s),
  ])
  await fits('guard')
})
