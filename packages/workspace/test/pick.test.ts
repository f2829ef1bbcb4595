import { describe, expect, test } from 'vitest'
import { lastRace, pickAttempt, previewPick } from '../src/attempts/index.ts'
import { takeUntold } from '../src/checkpoints/index.ts'
import { forked, hasOverlays } from './attempt.ts'

const LINES = 'one\ntwo\nthree\nfour\nfive\nsix\nseven\n'
const PROJECT = { a: LINES, b: LINES, 'src/c': 'c\n' }
const ALIGN = 'sed -i s/one/align/ a; sed -i s/one/both/ b; mv src lib; echo align > new'
const ERUDITE =
  'sed -i s/two/erudite/ a; sed -i s/one/both/ b; echo erudite >> src/c; mkdir new; echo erudite > new/file'

async function raced() {
  const bench = await forked(PROJECT)
  const { fork, attempt, store } = bench
  const [winner, loser] = [attempt(ALIGN), attempt(ERUDITE)]
  await fork.land('align', winner)
  await fork.keep('erudite', loser)
  async function pick(lens) {
    const race = await lastRace(store)
    return pickAttempt(store, race, lens, (await previewPick(store, race, lens)).key)
  }
  return { ...bench, pick }
}

const treeAfter = async (command) => (await forked(PROJECT, command)).tree()

describe.runIf(hasOverlays)('pick', () => {
  test('swaps an attempt in and back, keeps later edits, tells the agent once, and is undone with the turn', async () => {
    const { pick, user, tree, undo, redo, store, diff } = await raced()
    const edit = 'sed -i s/seven/mine/ a; sed -i s/both/mine/ b'
    user(edit)
    expect((await pick('erudite')).clashes).toEqual([])
    expect(tree()).toEqual(await treeAfter(`${ERUDITE}; ${edit}`))
    expect(await diff()).not.toMatch(/align|mine/)
    expect(takeUntold(store, 'one')).toMatchObject([{ picked: 'erudite' }])
    expect((await pick('erudite')).files).toEqual([])
    expect(takeUntold(store, 'one')).toEqual([])
    await pick('align')
    expect(tree()).toEqual(await treeAfter(`${ALIGN}; ${edit}`))
    user('sed -i s/mine/both/ b')
    await undo()
    expect(tree()).toEqual(await treeAfter('sed -i s/seven/mine/ a'))
    await pick('erudite')
    expect(await redo()).toBeUndefined()
    expect(tree()).toEqual(await treeAfter(`${ERUDITE}; sed -i s/seven/mine/ a`))
  })

  test("an edit to the winner's lines stays, with the picked version beside it", async () => {
    const { pick, user, read } = await raced()
    user('sed -i s/align/mine/ a')
    expect((await pick('erudite')).clashes).toEqual([{ path: 'a', reason: 'edited', attemptAt: 'a.attempt-erudite' }])
    expect([read('a'), read('a.attempt-erudite')]).toEqual([
      LINES.replace('one', 'mine'),
      LINES.replace('two', 'erudite'),
    ])
  })

  test('is refused while a turn runs, and if a file changes after the preview', async () => {
    const { pick, store, user } = await raced()
    const hold = store.holdForTurn()
    await expect(pick('erudite')).rejects.toThrow('at work')
    hold.close()
    const race = await lastRace(store)
    const { key } = await previewPick(store, race, 'erudite')
    user('echo mine >> a')
    await expect(pickAttempt(store, race, 'erudite', key)).rejects.toThrow('Try again')
  })
})
