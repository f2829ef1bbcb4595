import { isAbsolute, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf, Problem, phrase } from '@trisoul/problems'
import { type Holder, hold } from '../../layer/holder.ts'
import { realPathOf } from '../../paths.ts'
import { ALL_NAMESPACES, droppingRights, isolation, ownProc } from '../isolation.ts'
import { viewVariables } from '../mounts.ts'
import { abilitiesOf } from '../open.ts'
import { followLinks } from '../real-path.ts'
import { claimFolder, hiddenWith, removeFolder } from '../scratch.ts'
import type { Work } from '../view.ts'
import { type Layout, layOut } from './layout.ts'
import { whyNoLastingView } from './obstacles.ts'
import type { PackageProxy } from './proxy.ts'
import { Refresher } from './refresh.ts'
import { Renames } from './renames.ts'
import { TemporaryFiles } from './temporary.ts'
import { proxyVariables } from './variables.ts'
import type { Joining, LastingOptions, LastingView } from './view.ts'

/** A view's processes are killed at once, but it only ends when each was waited for, which a stopped parent never does. */
const MAX_STOP_MS = 5000
/** Arguments: the folder, and the program with its own. With -p, bash reads no file of the user's at its start. */
const IN_FOLDER = ['/bin/bash', '-p', '-c', 'cd -- "$1" && shift && exec -- "$@"', 'bash']
/** These choose code for a program to load, perhaps from the workspace. They wait until it has given up its rights. */
const LOADS_CODE = /^LD_|^GCONV_PATH$/

function sandboxFor(bubblewrap: string, mounts: string[]): string[] {
  // To make terminals, bubblewrap takes a second user namespace, from which the mounts cannot be joined. So an outer
  // sandbox makes /dev, and the inner one all the rest.
  const outer = [bubblewrap, '--dev-bind', '/', '/', '--dev', '/dev']
  const system = ['--ro-bind', '/', '/', '--dev-bind', '/dev', '/dev', ...ownProc()]
  return [...outer, bubblewrap, ...isolation(), '--as-pid-1', ...system, ...mounts]
}

interface Parts extends Layout {
  bubblewrap: string
  holder: Holder
  proxy: PackageProxy
  hidden: string[]
  folder: string
}

function viewOf({ bubblewrap, holder, proxy, work, emptied, variables, hidden, folder }: Parts): LastingView {
  const { root } = holder
  const refresher = new Refresher(bubblewrap, holder, [work.workspace, ...(work.git ? [work.git.folder] : [])])
  const temporary = new TemporaryFiles(root, emptied, [work.workspace, ...hidden])
  const renames = new Renames({ pid: holder.pid, root, realPath, joining }, work.workspace)
  let stopping: Promise<Work> | undefined

  // The holder's process id may be another's by now.
  function assertOpen(): void {
    if (stopping || !holder.isMounted()) throw new Error('the view has stopped')
  }

  function realPath(path: string): string {
    assertOpen()
    const real = followLinks(isAbsolute(path) ? path : `${work.workspace}/${path}`, (inView) => root + inView)
    temporary.bringIn(real)
    return real
  }

  function joining(argv: readonly string[], cwd: string): Joining {
    assertOpen()
    const held = Object.entries(process.env).filter(([name]) => LOADS_CODE.test(name))
    const without = held.length > 0 ? ['/usr/bin/env', ...held.flatMap(([name]) => ['-u', name])] : []
    const again = held.length > 0 ? ['/usr/bin/env', ...held.map(([name, value]) => `${name}=${value}`)] : []
    const way = [...without, ...holder.entering(ALL_NAMESPACES), ...droppingRights(), ...again]
    return {
      argv: [...way, ...IN_FOLDER, resolve(work.workspace, cwd), ...argv],
      env: { ...variables, ...proxyVariables({ ...process.env, ...variables }), ...viewVariables(work) },
    }
  }

  async function beforeCommand(command: string, cwd: string): Promise<void> {
    assertOpen()
    await refresher.refresh()
    temporary.bringInNamed(command)
    await renames.before(command, resolve(work.workspace, cwd))
  }

  async function end(): Promise<Work> {
    proxy.close()
    refresher.close()
    await Promise.race([holder.unmount(), sleep(MAX_STOP_MS, undefined, { ref: false })])
    return work
  }

  function stop(): Promise<Work> {
    stopping ??= end()
    return stopping
  }

  return {
    root,
    realPath,
    joining,
    takeRefusals: () => proxy.takeRefusals(),
    beforeCommand,
    afterFailure: (output, cwd) => renames.after(output, resolve(work.workspace, cwd)),
    stop,
    close: () => stop().then(() => removeFolder(folder)),
  }
}

/** Throws a `Problem` that says why, if there can be no such view. */
export async function openLastingView(options: LastingOptions): Promise<LastingView> {
  const { bubblewrap = '', shown = [], homeLayer } = options
  const obstacle = await whyNoLastingView(options)
  if (obstacle) throw new Problem(obstacle)
  const workspace = realPathOf(options.workspace)
  const scratch = realPathOf(options.scratch)
  const hidden = hiddenWith(scratch, options.hidden)
  const { userHome } = await abilitiesOf(bubblewrap)
  const folder = await claimFolder(scratch)
  let holder: Holder | undefined
  let proxy: PackageProxy | undefined
  try {
    const layout = layOut({ workspace, hidden, shown, userHome, homeLayer, folder })
    holder = await hold(sandboxFor(bubblewrap, layout.mounts))
    // Most processes never open a lasting view, and need not load the proxy and its parsers.
    const { serveProxy } = await import('./proxy.ts')
    proxy = await serveProxy(holder)
    return viewOf({ ...layout, bubblewrap, holder, proxy, hidden, folder })
  } catch (error) {
    proxy?.close()
    await holder?.unmount()
    await removeFolder(folder)
    throw new Problem(phrase('view.failed', { reason: messageOf(error) }))
  }
}
