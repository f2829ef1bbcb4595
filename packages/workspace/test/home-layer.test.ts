// Turns of the agent's shell under a real overlay, with TriSoul's home inside the user's, as it usually is.
import { execFileSync, spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { homeAt } from '@trisoul/home'
import { makeFolder } from '@trisoul/testkit'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { viewKind } from '../src/index.ts'
import { HomeLayer } from '../src/layer/index.ts'
import { removeFolder } from '../src/views/scratch.ts'

const BUBBLEWRAP = process.env.TRISOUL_BUBBLEWRAP ?? ''
const GIT = 'git -c user.name=me -c user.email=me@example.com'

function newUser(files) {
  const home = makeFolder({ 'app/a': 'a\n', ...files }, '/var/tmp')
  vi.stubEnv('HOME', home)
  onTestFinished(async () => {
    vi.unstubAllEnvs()
    await removeFolder(home)
  })
  /** A file's time is coarse, so the user waits a moment. */
  const user = (command) => execFileSync('sh', ['-ec', `sleep 0.02; ${command}`], { cwd: home, encoding: 'utf8' })
  async function turn(command, workspace = 'app') {
    const cwd = join(home, workspace)
    const layer = new HomeLayer(homeAt(join(home, '.trisoul')), cwd)
    await layer.mount(BUBBLEWRAP, join(home, '.tools/bin/sandbox'))
    const [program = '', ...args] = layer.setting().overlay?.joining(['sh', '-c', `exec 2>&1; ${command}`], []) ?? []
    const { stdout } = spawnSync(program, args, { cwd, encoding: 'utf8' })
    await layer.close()
    return stdout
  }
  return { user, turn }
}

describe.runIf((await viewKind(BUBBLEWRAP)) === 'sealed')('the layer over the home', () => {
  test("keeps an upgrade whole, until the user's own takes its place", async () => {
    const { user, turn } = newUser({ '.site/pkg/old': '', '.site/pkg-1/about': '' })
    const LIST = 'cd ~/.site; echo */*'
    await turn('cd ~/.site; rm -r pkg pkg-1; mkdir pkg pkg-2; touch pkg/new pkg-2/about')
    expect(await turn(LIST)).toMatch(/^(?:(?:pkg\/new|pkg-2\/about)\s){2}$/)
    user('touch .site/pkg/users .site/pkg-1/about')
    const names = (await turn(LIST)).trim().split(' ')
    expect(names.sort()).toEqual(['pkg-1/about', 'pkg-2/about', 'pkg/old', 'pkg/users'])
  })

  test("takes nothing that git writes to the project's repository, in a hidden folder either", async () => {
    const { user, turn } = newUser({ '.code/main/sub/a': 'a\n' })
    user(`cd .code/main; git init -q; git add .; ${GIT} commit -qm a; git worktree add -q ~/tree`)
    user('echo mine | tee tree/sub/a .code/main/sub/a; git init -q --bare .dotfiles')
    for (const workspace of ['tree', '.code/main/sub'])
      expect(await turn(`${GIT} stash >/dev/null 2>&1; git status --short`, workspace)).toMatch(/^ M (sub\/)?a\n$/)
    expect(user('cat tree/sub/a .code/main/sub/a')).toBe('mine\nmine\n')
    expect(await turn('git --git-dir ~/.dotfiles config a.b c')).toContain('Read-only')
  })

  test("takes no library that the sandbox's program would load before it confines itself", async () => {
    const { turn } = newUser({ '.tools/bin/sandbox': '', '.tools/lib/libcap.so': '' })
    expect(await turn('echo x > ~/.tools/lib/libcap.so')).toContain('Read-only')
  })
})
