import { existsSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { makeFolder } from '@trisoul/testkit'
import { describe, expect, onTestFinished, test } from 'vitest'
import { attemptDiff, forkAt, patchOf } from '../src/attempts/index.ts'
import { contentsOfTurn, forgetCheckpoints, prune, Recorder, Store } from '../src/checkpoints/index.ts'
import { workbench } from './agent.ts'
import { bubblewrap, forked, hasOverlays, inOverlays } from './attempt.ts'

const OTHER_DISK = '/dev/shm'
const hasOtherDisk = existsSync(OTHER_DISK) && statSync(OTHER_DISK).dev !== statSync(tmpdir()).dev
const LINES = 'one\ntwo\nthree\nfour\nfive\n'
const PROJECT = {
  '.gitignore': 'dist/\n.env\n',
  '.env': 'A=1\n',
  'a.txt': LINES,
  'b.txt': LINES,
  'src/deep/c.txt': 'c\n',
  'src/__pycache__/c.pyc': 'old',
  'old/x.txt': 'x\n',
  'old/y.txt': 'y\n',
  'node_modules/kept/index.js': 'kept',
  'node_modules/upgraded/old.js': 'old',
  'node_modules/removed/index.js': 'removed',
}
const BUSY = `sed -i s/one/ONE/ a.txt; touch b.txt; chmod +x old/x.txt; ln -s a.txt link; mv src lib; echo B=2 >> .env
  rm -r old; mkdir old; echo z > old/z.txt; mkdir empty dist; echo built > dist/out.js
  rm -r node_modules/{removed,upgraded}; mkdir node_modules/upgraded; echo new > node_modules/upgraded/new.js`
const NOTHING = { merged: [], clashes: [], commits: [], failures: [] }
const REPOSITORY = 'git init -qb main; git add .; git commit -qm first'

describe.runIf(hasOverlays)('files', () => {
  test('a landing leaves what the same commands would, as a change of the turn that can be undone', async () => {
    const { fork, attempt, tree, recorder, store, diff, undo, redo } = await forked(PROJECT)
    const direct = await forked(PROJECT, BUSY)
    const before = tree()
    const work = attempt(BUSY)
    const files = await fork.changesOf(work)
    const changed = ['.env', 'a.txt', 'lib/deep/c.txt', 'link', 'old/x.txt', 'old/y.txt', 'old/z.txt', 'src/deep/c.txt']
    expect(files.map(({ path }) => path)).toEqual(changed)
    expect(patchOf(files)).toContain('--- a.txt\n+++ a.txt\n@@ -1,4 +1,4 @@\n-one\n+ONE\n')
    expect(patchOf(files).match(/.*c\.txt.*/g)).toEqual(['src/deep/c.txt is moved to lib/deep/c.txt, unchanged.'])
    expect(tree()).toEqual(before)

    expect(await fork.land('align', work)).toEqual({ ...NOTHING, changed })
    expect(tree()).toEqual(direct.tree())
    expect(await contentsOfTurn(recorder, 'one', 1)).toEqual(files)
    await fork.keep('align', work)
    expect((await attemptDiff(store, 'align'))?.text.toString()).toBe(await diff())
    await undo()
    const sources = (all) => Object.entries(all).filter(([path]) => !/node_modules|dist|pycache|^lib$/.test(path))
    expect(sources(tree())).toEqual(sources(before))
    await redo()
    expect(tree()).toEqual(direct.tree())
  })

  test.runIf(hasOtherDisk)("it is copied where TriSoul's home is on another file system", async () => {
    const { workspace, tree, user } = workbench(PROJECT)
    user(REPOSITORY)
    const home = makeFolder({}, OTHER_DISK)
    const store = new Store(home, workspace)
    onTestFinished(() => {
      store.close()
      rmSync(home, { recursive: true })
    })
    const fork = await forkAt(new Recorder(store), { conversation: 'one', turn: 1, step: 1 }, 'race', bubblewrap)
    const work = { workspace, upper: join(workspace, '..', 'upper'), homeUpper: undefined }
    const command = `${BUSY}; git add -A; git commit -qm second`
    inOverlays([{ folder: workspace, upper: work.upper }], workspace, command)
    expect(await fork.land('align', work)).toMatchObject(NOTHING)
    const direct = await forked(PROJECT, `${REPOSITORY}; ${command}`)
    expect(user('git status -s; git log --format=%s; rm -rf .git')).toBe('second\nfirst\n')
    direct.user('rm -rf .git')
    expect(tree()).toEqual(direct.tree())
  })

  test('a new repository lands and is no change, and a new file beside tracked but ignored source can be undone', async () => {
    const setUp = 'git init -q; git add -f src/lib/a.ts'
    const { fork, attempt, user, undo } = await forked({ '.gitignore': 'lib/\n', 'src/lib/a.ts': 'a' }, setUp)
    const landed = await fork.land('align', attempt('echo b > src/lib/b.ts; git init -q src'))
    expect(landed).toEqual({ ...NOTHING, changed: ['src/lib/b.ts'] })
    expect(user('ls src/.git/HEAD')).toBe('src/.git/HEAD\n')
    expect(await undo()).toEqual({ 'src/lib/b.ts': 'removed' })
  })

  test('folders that may not be written land, and a name that is not UTF-8 is reported', async () => {
    const { fork, attempt, user } = await forked(PROJECT)
    const work = attempt(`mkdir -p node_modules/go/inner fixed; touch node_modules/go/inner/f fixed/f $'\\xff'
      chmod -R a-w node_modules/go fixed`)
    expect(await fork.land('align', work)).toMatchObject({
      ...NOTHING,
      clashes: [{ path: '\ufffd', reason: 'failed' }],
    })
    expect(user('stat -c %a node_modules/go/{,inner/f} fixed/{,f}; chmod -R u+w .')).toBe('555\n444\n555\n444\n')
  })

  test("the user's edit to other lines is merged, whether or not the attempt saw it, and an undo keeps it", async () => {
    const { fork, attempt, user, read, undo, recorder } = await forked(PROJECT)
    user('sed -i s/five/FIVE/ a.txt')
    const work = attempt('sed -i s/one/ONE/ a.txt b.txt')
    user('sed -i s/five/FIVE/ b.txt')
    await recorder.warm()
    expect(await fork.land('align', work)).toMatchObject({ merged: ['b.txt'], clashes: [] })
    expect(read('a.txt') + read('b.txt')).toBe('ONE\ntwo\nthree\nfour\nFIVE\n'.repeat(2))
    await undo()
    expect(read('a.txt') + read('b.txt')).toBe('one\ntwo\nthree\nfour\nFIVE\n'.repeat(2))
  })

  test('an attempt that went on from the edit of the user does not clash with it, and one that wrote over it does', async () => {
    const { fork, attempt, user, read } = await forked(PROJECT)
    user('sed -i s/two/mine/ a.txt b.txt; echo mine > new; sleep 0.02')
    const work = attempt('sed -i s/one/ONE/ a.txt; echo more >> new; printf "ONE\\ntwo\\n" > b.txt')
    expect(patchOf(await fork.changesOf(work))).not.toContain('+mine')
    expect((await fork.land('align', work)).clashes).toMatchObject([{ path: 'b.txt' }])
    expect([read('a.txt'), read('new')]).toEqual(['ONE\nmine\nthree\nfour\nfive\n', 'mine\nmore\n'])
  })

  test("a database never gets the other side's journal", async () => {
    const { fork, attempt, user } = await forked({ 'dev.db': '\0' })
    const work = attempt('echo A >> dev.db; echo A > dev.db-shm')
    user('echo U > dev.db-wal')
    await fork.land('align', work)
    expect(user('LC_ALL=C ls; wc -c < dev.db')).toBe(
      'dev.db\ndev.db-wal\ndev.db.attempt-align\ndev.db.attempt-align-shm\n1\n',
    )
  })

  test.each([
    ['the same lines', 'sed -i s/one/A/ a.txt', 'sed -i s/one/U/ a.txt', 'a.txt', 'a.txt.attempt-align'],
    ['a binary file', 'printf "\\0A" > a.txt', 'printf "\\0U" >> a.txt', 'a.txt', 'a.txt.attempt-align'],
    ['a new file of both', 'echo A > new', 'echo U > new', 'new', 'new.attempt-align'],
    ['an edit to what it deleted', 'rm a.txt', 'echo U >> a.txt', 'a.txt', undefined],
    ['a deletion of what it edited', 'echo A >> a.txt', 'rm a.txt', 'a.txt', 'a.txt.attempt-align'],
    ['a file against its folder', 'mkdir new; echo A > new/f', 'echo U > new', 'new', 'new.attempt-align/f'],
    ['a folder against its file', 'echo A > new', 'mkdir new; echo U > new/f', 'new', 'new.attempt-align'],
    ['a file in a folder that it deleted', 'rm -r old', 'echo U > old/mine', 'old/mine', undefined],
    ['a link in place of a folder', 'echo A > old/f', 'mv old ../out; ln -s ../out old', 'old', 'old.attempt-align/f'],
  ])('a clash loses neither side: %s', async (_, its, users, path, side) => {
    const { fork, attempt, user, read, tree, undo, base } = await forked(PROJECT)
    const work = attempt(its)
    user(users)
    const mine = tree()
    const { clashes } = await fork.land('align', work)
    expect(clashes).toEqual([{ path, reason: 'edited', attemptAt: side?.replace(/\/f$/, '') }])
    expect(tree()[path]).toBe(mine[path])
    if (side) expect(read(side)).toContain('A')
    expect(existsSync(join(base, 'out/f'))).toBe(false)
    await undo()
    expect(tree()).toEqual(mine)
  })

  test('what no checkpoint can hold lands if it is new, and is never deleted or overwritten', async () => {
    const setUp = 'for f in gone changed touched; do truncate -s 21M $f; done; git init -q inner'
    const { fork, attempt, user } = await forked(PROJECT, setUp)
    const work = attempt('rm -rf gone inner; echo x >> changed; touch touched; truncate -s 22M new; git init -q made')
    const { clashes } = await fork.land('align', work)
    expect(clashes).toEqual([
      { path: 'inner/.git', reason: 'unsaved' },
      { path: 'gone', reason: 'unsaved' },
      { path: 'changed', reason: 'unsaved', attemptAt: 'changed.attempt-align' },
    ])
    expect(user('du -m --apparent-size gone changed* new touched*; ls {inner,made}/.git/HEAD')).toBe(
      '21\tgone\n21\tchanged\n22\tchanged.attempt-align\n22\tnew\n21\ttouched\ninner/.git/HEAD\nmade/.git/HEAD\n',
    )
  })

  test("its writes under the home are laid over the project's layer", async () => {
    const { fork, attempt, base } = await forked(PROJECT)
    const home = makeFolder({ '.cache/real': '', '.cache/deleted': '', '.cache/anew/real': '' }, base)
    const layer = makeFolder({ '.cache/earlier': '', '.cache/anew/earlier': '' }, base)
    const work = attempt('true')
    const command = 'cd .cache; rm -r deleted anew; mkdir anew; touch new anew/new'
    inOverlays([{ folder: home, upper: work.homeUpper }], home, command)
    await fork.land('align', work, { homeLayer: layer })
    const seen = inOverlays([{ folder: home, upper: layer }], home, 'cd .cache; find * -type f | sort')
    expect(seen).toBe('anew/new\nearlier\nnew\nreal\n')
  })

  test("a loser's diff outlasts a clean-up, and goes with its turn or its conversation", async () => {
    const { fork, attempt, store, root, agent, user, recorder } = await forked(PROJECT)
    const work = attempt('sed -i s/one/loser/ a.txt')
    user('echo mine > a.txt')
    await recorder.warm()
    const retention = { keepDays: 30, quotaBytes: 1e9 }
    await prune(store, retention, Date.now() + 8 * 86_400_000)
    await fork.keep('erudite', work)
    await agent('echo 1 > b.txt', { conversation: 'two' })
    await agent('echo 2 > b.txt', { conversation: 'three' })
    await forgetCheckpoints(root, 'three')
    expect((await attemptDiff(store, 'erudite'))?.text.toString()).toContain('-one\n+loser\n')
    expect(await attemptDiff(store, 'align')).toBeUndefined()
    await prune(store, { ...retention, quotaBytes: 40 })
    expect(await attemptDiff(store, 'erudite')).toBeUndefined()
  })
})

describe.runIf(hasOverlays)('git', () => {
  const COMMIT = 'sed -i s/one/ONE/ a.txt; git commit -qam second'
  const STATE = 'git fsck --no-dangling; git status -sb; git log --format=%s'

  test('commits, branches, tags, the stash and the index land, also after a gc, and no hook runs', async () => {
    const hook = '.git/hooks/reference-transaction'
    const { fork, attempt, user, undo, read } = await forked(PROJECT, `${REPOSITORY}; git branch stale`)
    const work = attempt(`git switch -qc fix; ${COMMIT}; git tag -am v1 v1; git branch -qD stale
      echo s >> b.txt; git stash -q; git gc -q; echo staged > new; git add new`)
    user(`echo 'touch ${join('..', '..', 'ran')}; exit 1' > ${hook}; chmod +x ${hook}`)
    expect(await fork.hasCommits(work)).toBe(true)
    expect(await fork.hasCommits(attempt('git status; echo x > a.txt; git add a.txt'))).toBe(false)
    expect(await fork.land('align', work)).toMatchObject(NOTHING)
    expect(user(STATE)).toBe('## fix\nA  new\nsecond\nfirst\n')
    expect(user('git branch; git tag; git stash list | wc -l')).toBe('* fix\n  main\nv1\n1\n')
    expect(await undo()).toEqual({ 'a.txt': 'restored', new: 'removed' })
    expect(read('a.txt')).toBe(LINES)
  })

  test.each([
    ['a detached HEAD', `${REPOSITORY}; git switch -q --detach`, '## HEAD (no branch)\nsecond\nfirst\n'],
    ['a branch without commits', 'git init -qb main; git add .', '## main\nsecond\n'],
  ])('a commit lands on %s', async (_, setUp, state) => {
    const { fork, attempt, user } = await forked(PROJECT, setUp)
    expect(await fork.land('align', attempt(COMMIT))).toMatchObject(NOTHING)
    expect(user(STATE)).toBe(state)
  })

  test('what the user staged meanwhile stays staged', async () => {
    const { fork, attempt, user } = await forked(PROJECT, REPOSITORY)
    const work = attempt(`git rm -q old/x.txt; ${COMMIT}`)
    user('echo mine >> b.txt; git add b.txt')
    expect(await fork.land('align', work)).toMatchObject(NOTHING)
    expect(user(STATE)).toBe('## main\nM  b.txt\nsecond\nfirst\n')
  })

  test.each([
    ['committed', 'echo mine >> b.txt; git commit -qam mine', /^attempt-align-/, '## main\n M a.txt\nmine\nfirst\n'],
    ['switched', 'git switch -qc other', /^main$/, '## other\n M a.txt\nfirst\n'],
  ])('if the user %s meanwhile, its commits are kept on a branch', async (_, users, branch, state) => {
    const { fork, attempt, user } = await forked(PROJECT, REPOSITORY)
    const work = attempt(COMMIT)
    user(users)
    const { commits } = await fork.land('align', work)
    expect(commits).toEqual([{ branch: expect.stringMatching(branch), commit: expect.any(String) }])
    expect(user(`git log --format=%s ${commits[0]?.branch}`)).toBe('second\nfirst\n')
    expect(user(STATE)).toBe(state)
  })

  test('a setting lands if the attempt changed it, and beside one that the user changed too', async () => {
    const { fork, attempt, user } = await forked(PROJECT, `${REPOSITORY}; echo a > .git/hooks/touched`)
    const work = attempt(
      'git config a.b attempt; touch .git/hooks/touched; echo its > .git/hooks/new; touch .git/index.lock',
    )
    user('git config a.b mine')
    const { clashes } = await fork.land('align', work)
    expect(clashes).toEqual([{ path: '.git/config', reason: 'edited', attemptAt: '.git/config.attempt-align' }])
    expect(user('git config a.b; cat .git/hooks/new; find .git -name "*.lock"')).toBe('mine\nits\n')
  })

  test('a repository that it made anew does not take the place of the history', async () => {
    const { fork, attempt, user } = await forked(PROJECT, REPOSITORY)
    const { clashes } = await fork.land(
      'align',
      attempt('rm -rf .git; git init -qb main; git commit -q --allow-empty -m anew'),
    )
    expect(clashes).toEqual([{ path: '.git', reason: 'unsaved' }])
    expect(user(STATE)).toBe('## main\nfirst\n')
  })

  test('commits land in a submodule, and in a linked worktree, whose git folder lies outside', async () => {
    const setUp = `git init -qb main ../main; git -C ../main commit -q --allow-empty -m first
      git -C ../main worktree add -qb side ../linked; mv ../linked/.git .; git worktree repair
      git -c protocol.file.allow=always submodule add -q ../main sub; git add .; git commit -qm files`
    const { fork, user, base, workspace } = await forked(PROJECT, setUp)
    const git = { folder: join(base, 'main/.git'), upper: join(base, 'git-upper') }
    const work = { workspace, upper: join(base, 'upper'), homeUpper: undefined, git }
    const command = `cd sub; echo x > x; git add x; git commit -qm inner; cd ..; ${COMMIT}`
    inOverlays([{ folder: workspace, upper: work.upper }, git], workspace, command)
    expect(await fork.land('align', work)).toMatchObject(NOTHING)
    expect(user(`${STATE}; cd sub; ${STATE}`)).toMatch(
      /^## side\nsecond\nfiles\nfirst\n## main\S* \[ahead 1\]\ninner\nfirst\n$/,
    )
  })

  test('an undo refuses after its switch of branch, as after any agent’s', async () => {
    const { fork, attempt, undo } = await forked(
      PROJECT,
      `${REPOSITORY}; git switch -qc two; ${COMMIT}; git switch -q main`,
    )
    await fork.land('align', attempt('git switch -q two'))
    await expect(undo()).rejects.toThrow('git switch main')
  })
})
