import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { bash, moves, write } from '@trisoul/testkit'
import { send } from '@trisoul/testkit/browser'
import { expect, test } from 'vitest'
import { begin, box, current, cwd, fits, HTML, press, secondClick, seen, tab, textsOf, turnsEnded } from './tab.ts'

const written = () => ['one.txt', 'two.txt'].map((name) => existsSync(join(cwd, name)))

/** By keyboard: the dialog has the focus, and Go ahead follows Close. */
async function confirm(button, question, result) {
  await tab.getByRole('button', { name: button, exact: true }).press('Enter')
  await seen(question)
  await tab.keyboard.press('Tab')
  await tab.keyboard.press('Enter')
  await seen(result)
  await tab.keyboard.press('Escape')
}

test('each turn has its diff, and can be undone and redone', async () => {
  const id = await begin('Write one', moves([write('one.txt', 'first\n'), 'Done.', write('two.txt', `${HTML}\n`)]))
  await turnsEnded(id)
  await press('Changes', 'tab')
  await send(tab, 'Write two')
  await turnsEnded(id, 2)
  await expect.poll(() => textsOf('.tri-added')).toEqual([`+${HTML}`, '+first'])
  expect(await textsOf('.tri-card h4')).toEqual(['Turn 2 Write two', 'Turn 1 Write one'])
  await fits('changes')
  await press('Hide')
  await press('Chat', 'tab')
  await press('Changes', 'tab')
  await expect.poll(() => textsOf('.tri-added')).toEqual(['+first'])
  await press('Show')

  await confirm('Undo from here', 'Undo the changes from turn 1 on?', 'are undone')
  await seen('The agent has no changes here.')
  expect(written()).toEqual([false, false])
  await confirm('Redo', 'Redo the changes from turn 1 on?', 'are back')
  await confirm('Undo', 'Undo the changes from turn 2 on?', 'are undone')
  await expect.poll(() => textsOf('.tri-added')).toEqual(['+first'])
  expect(written()).toEqual([true, false])
})

test('a branch has the changes of the turns that it inherited, and not those that came after', async () => {
  await box.configure({ 'consensus.mode': 'off' })
  const id = await begin('Write four', moves([write('four.txt', 'four\n'), 'Done.', write('five.txt', 'five\n')]))
  await turnsEnded(id)
  await send(tab, 'Write five')
  await turnsEnded(id, 2)
  await tab.getByRole('button', { name: 'Branch into a new conversation' }).first().click()
  await expect.poll(current).not.toBe(id)
  await press('Changes', 'tab')
  await expect.poll(() => textsOf('.tri-added')).toEqual(['+four'])
  box.model.script = moves([undefined, undefined, write('six.txt', 'six\n')])
  await send(tab, 'Write six')
  await expect.poll(() => textsOf('.tri-added')).toEqual(['+six', '+four'])
  await fits('inherited')
  await press('Inherited: open its conversation')
  await expect.poll(current).toBe(id)
})

test('an undo asks about what the user may have saved, and one that clashes says so and stays', async () => {
  const unnamed = bash('split three.txt part- & wait')
  const id = await begin('Write three', moves([write('three.txt', 'agent\n'), unnamed]))
  await turnsEnded(id)
  await press('Changes', 'tab')
  writeFileSync(join(cwd, 'three.txt'), 'user\n')
  await press('Undo')
  await seen('kept: the change may be your own')
  const unsure = tab.getByRole('checkbox', { name: /may have saved yourself: part-aa/ })
  await secondClick(unsure)
  expect([await unsure.isEnabled(), await unsure.isChecked()]).toEqual([true, false])
  await unsure.click()
  await seen('removed')
  await press('Go ahead')
  await seen('only partly undone')
  await seen('You can try again.')
  await tab.keyboard.press('Escape')
  await confirm('Undo', 'Undo the changes from turn 1 on?', 'No file was changed')
  writeFileSync(join(cwd, 'three.txt'), 'agent\n')
  await confirm('Undo', 'Undo the changes from turn 1 on?', 'are undone')
  expect(['three.txt', 'part-aa'].map((name) => existsSync(join(cwd, name)))).toEqual([false, false])
})
