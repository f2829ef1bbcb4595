import { expect, test } from 'vitest'
import { workbench } from './agent.ts'

const LINES = '1\n2\n3\n4\n5\n6\n7\n8\n9\n'
const SET_UP = `git init -qb main; git add -A; git commit -qm first
  git switch -qc other; sed -i.bak s/9/other/ a; rm a.bak; echo other > b; git add -A; git commit -qm other; git switch -q main`
const EDIT = 'sed -i.bak s/1/agent/ a; rm a.bak'

function repository() {
  const bench = workbench({ a: LINES })
  bench.user(SET_UP)
  /** Expects a refusal that changes nothing, and runs the command that it names. */
  async function follow(move, command) {
    const before = bench.tree()
    const { message } = await move().then(
      () => ({ message: 'It was not refused.' }),
      (error) => error,
    )
    const [, named] = /irst run: (.*)/.exec(message) ?? []
    expect([named ?? message, bench.tree()]).toEqual([expect.stringMatching(command), before])
    bench.user(named)
  }
  return { ...bench, follow, status: () => bench.user('git status --porcelain --branch') }
}

test("after the user switches branch, neither an undo nor a redo writes the old branch's lines", async () => {
  const { agent, user, undo, redo, read, follow } = repository()
  await agent(EDIT)
  user('git commit -qam kept; git switch -q other')
  await follow(undo, /^git switch main$/)
  expect([await undo(), read('a')]).toEqual([{ a: 'restored' }, LINES])
  user('git commit -qam undone; git switch -q other')
  await follow(redo, /^git switch main$/)
  expect(await redo()).toEqual({ a: 'restored' })
})

test.each([
  ['git switch -q other', /^git switch main$/],
  ['git switch -q --detach other', /^git switch main$/],
  ['git merge -q other', /^git reset --keep \w{12}$/],
  ['git merge -q --no-ff --no-edit other', /^git reset --keep \w{12}$/],
  ['git merge -q --no-ff --no-commit other', /^git merge --abort$/],
])("after the agent's `%s`, git takes back its part and the undo the rest", async (move, command) => {
  const { agent, undo, follow, status, user } = repository()
  const first = user('git rev-parse HEAD')
  await agent(move)
  await agent('touch new')
  await follow(undo, command)
  await undo()
  expect([status(), user('git rev-parse HEAD')]).toEqual(['## main\n', first])
})

test.each([[['git stash pop']], [['git stash apply', 'git stash drop']]])(
  'after %j, the stash is put back before its files go',
  async (commands) => {
    const { agent, user, undo, follow, status } = repository()
    user('echo mine >> a; git stash')
    for (const [turn, command] of commands.entries()) await agent(command, { turn })
    await follow(undo, /^git stash store \w{12}$/)
    await undo()
    expect([status(), user('git stash show -p')]).toEqual(['## main\n', expect.stringContaining('+mine')])
  },
)

test('changes that the user has stashed do not use up their undo', async () => {
  const { agent, user, undo, follow } = repository()
  await agent(EDIT)
  user('git stash')
  await follow(undo, /^git stash pop$/)
  expect(await undo()).toEqual({ a: 'restored' })
})

test.each([
  ['the agent commits', `${EDIT}; git switch -qc new; git commit -qam agent`, ':'],
  ['the agent stashes and pops', `${EDIT}; git stash; git stash pop`, ':'],
  ['the agent looks at another branch', `git switch -q other; git switch -q main; ${EDIT}`, ':'],
  ['the user commits on a new branch', EDIT, 'git switch -qc new; git commit -qam mine'],
  ['the user merges into the branch', EDIT, 'git commit -qam mine; git merge -q --no-edit other'],
])('nothing is refused if %s', async (_, command, later) => {
  const { agent, user, undo, read } = repository()
  await agent(command)
  user(later)
  await undo()
  expect(read('a')).toMatch(/^1\n/)
})

test.each([
  ['a nested repository', 'git clone -q . "in ner"', /^git -C 'in ner' switch main$/],
  ['a worktree', 'git worktree add -q -b side "in ner"', /^git -C 'in ner' switch side$/],
])('%s has a HEAD of its own', async (_, make, command) => {
  const { agent, user, undo, follow } = repository()
  user(make)
  await agent('cd "in ner"; git switch -q other')
  await follow(undo, command)
})

test.each([
  ['git stash -q', 'git stash pop -q', 'first'],
  ['git stash -q', 'git stash pop -q', 'second'],
  ['git stash -q; git switch -q other', 'git switch -q main; git stash pop -q', 'first'],
])("`%s` and `%s`, with tests in the %s, leave the user's own lines to an undo", async (away, back, tested) => {
  const { agent, user, undo, read } = repository()
  user('sed -i.bak s/5/user/ a; rm a.bak')
  const purposeOf = (call) => ({ purpose: call === tested ? 'also-checks' : undefined })
  await agent(EDIT)
  await agent(away, purposeOf('first'))
  await agent(back, purposeOf('second'))
  expect([await undo(), read('a')]).toEqual([{ a: 'restored' }, LINES.replace('5', 'user')])
})

test("the way back from the agent's merge keeps a branch on what the user has committed since", async () => {
  const { agent, user, undo, follow } = repository()
  await agent('git merge -q other')
  user('echo mine > c; git add c; git commit -qm mine')
  const mine = user('git rev-parse HEAD').trim()
  await follow(undo, /git reset --keep \w{12}$/)
  expect(user(`git branch --contains ${mine}`)).not.toBe('')
})
