// Runs checks and commands in throwaway views of the workspace.
import { createHash } from 'node:crypto'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { readText } from '@trisoul/home'
import { messageOf, type Phrase, phrase } from '@trisoul/problems'
import { type Check, keyOf, MAX_CHECK_MS, whyNoCheck } from '@trisoul/service-voter/policy'
import { MAX_LOG_BYTES, readRun, variablesFor } from '@trisoul/verdict'
import { openView, realPathOf, type View, type ViewFile, type ViewOptions, viewKind } from '@trisoul/workspace'
import type { ChangedFile, Contents } from '@trisoul/workspace/checkpoints'
import { layerOf } from '@trisoul/workspace/layer'
import pLimit from 'p-limit'
import type { KnownCheck } from '../finishing/checks.ts'
import type { Attempt, Ran } from '../finishing/facts.ts'
import type { Gateway } from '../gateway.ts'
import { wouldAllow } from '../guard/preview.ts'
import type { Conversation } from '../host.ts'
import { digestFor } from './digest.ts'

type Parts = Pick<Gateway, 'home' | 'host' | 'settings' | 'masks' | 'checks'>

const MAX_REMEMBERED = 32
export const NO_SANDBOX = 'the endpoint has no sandbox but bubblewrap'

/** Shared by all conversations: more checks at once than cores would only make each of them slow. */
const onAFreeCore = pLimit(availableParallelism())

export type Files = Map<string, ViewFile>

export interface Order {
  check: KnownCheck
  files: Files
  signal: AbortSignal
  /** By default a trial's limit, and a check that is known to be slower is not run. */
  timeoutMs?: number
  /** It only uses the time in which the model thinks, so it waits for no core and holds up no trial. */
  spare?: boolean
  /** The view holds the files as the turn found them. */
  atStart?: boolean
  /**
   * The user named the check, the view holds no draft, and the host has no shell in which to run it instead. So it is
   * no trial: it runs whatever their settings are, and in a clone with no sandbox if there is no other view.
   */
  inPlaceOfShell?: boolean
}

const bubblewrapOf = ({ home }: Parts): string | undefined => readText(home.bubblewrap) || undefined

/** What every view of a conversation's workspace is made from. */
export function placesOf(
  gateway: Parts,
  { workspace }: Conversation,
): Pick<ViewOptions, 'workspace' | 'bubblewrap' | 'scratch' | 'homeLayer' | 'hidden'> {
  const { home, host } = gateway
  const homeLayer = layerOf(home, workspace).files
  return {
    workspace,
    bubblewrap: bubblewrapOf(gateway),
    scratch: home.views,
    homeLayer,
    hidden: [home.root, host.home],
  }
}

/** Whether a view on this machine is cut off from the network. */
export async function isOffline(gateway: Parts): Promise<boolean> {
  return (await viewKind(bubblewrapOf(gateway))) === 'sealed'
}

/** Why nothing of this kind is run in a view now. Undefined if it is. */
export async function whyNoView(
  gateway: Parts,
  conversation: Conversation,
  check: Pick<KnownCheck, 'origin' | 'lastMs'> | undefined,
): Promise<Phrase | undefined> {
  const enabled = gateway.settings(conversation.id)['trials.enabled']
  const offline = enabled && check !== undefined && (await isOffline(gateway))
  const why = whyNoCheck({ enabled, mayChange: conversation.mayChange(), offline, check })
  // A clone would be copied at each step, only to find that nothing can confine it.
  return why ?? (gateway.host.blind && !offline ? phrase('trial.noView', { reason: NO_SANDBOX }) : undefined)
}

/** Whether the guard allows a command, with the scripts that it runs as they read after a change. */
export function mayRun(gateway: Parts, conversation: Conversation, command: Check, files: Files): Promise<boolean> {
  const workspace = realPathOf(conversation.workspace)
  const changed = new Map<string, string>()
  for (const [path, file] of files)
    changed.set(join(workspace, path), String(typeof file === 'object' ? file.content : (file ?? '')))
  return wouldAllow(gateway, workspace, conversation.callFor(command), changed)
}

/** Opens a view of the workspace with some files changed, for as long as `use` takes. Throws if none can be made. */
export async function inView<Result>(
  gateway: Parts,
  conversation: Conversation,
  { files, signal, inPlaceOfShell }: Pick<Order, 'files' | 'signal' | 'inPlaceOfShell'>,
  use: (view: View) => Promise<Result>,
): Promise<Result> {
  signal.throwIfAborted()
  const view = await openView({
    ...placesOf(gateway, conversation),
    files,
    over: conversation.attempt?.left?.work,
    confine: async (argv, root) => (inPlaceOfShell ? argv : conversation.confine(argv, root)),
    signal,
  })
  try {
    const result = await use(view)
    signal.throwIfAborted()
    return result
  } finally {
    // The result does not wait for the clearing up. What that misses is swept when the next view is made.
    view.close().catch(() => {})
  }
}

async function runNow(gateway: Parts, conversation: Conversation, order: Order): Promise<Attempt> {
  const { check, signal, timeoutMs } = order
  // A run that had the core before this one may have shown that the check is too slow.
  const { tooSlow } = gateway.checks.turn(conversation)
  const isSlow = tooSlow.has(keyOf(check)) || gateway.checks.lastMs(conversation, check) >= MAX_CHECK_MS
  if (isSlow && !timeoutMs) return { skipped: phrase('trial.slow') }
  const offline = await isOffline(gateway)
  const options = {
    workdir: check.workdir,
    timeoutMs: timeoutMs ?? MAX_CHECK_MS,
    signal,
    maxOutputBytes: MAX_LOG_BYTES,
    env: variablesFor(offline, process.env),
  }
  const ended = await inView(gateway, conversation, order, (view) => view.run(check.command, options))
  const { exitCode, timedOut, durationMs, output } = ended
  if (timedOut && order.files.size === 0) tooSlow.add(keyOf(check))
  // A change may make a check hang. Only a timeout on the files as the turn found them shows that it is slow.
  if (order.atStart || (order.files.size === 0 && !timedOut))
    gateway.checks.took(conversation, check, timedOut ? Math.max(durationMs, options.timeoutMs) : durationMs)
  const run = readRun({ ...ended, offline })
  return { run, exitCode, timedOut, durationMs, digest: digestFor(gateway, conversation, run, output) }
}

/** Runs a check in a view, if the settings, this machine and the guard allow it. */
export async function runInView(gateway: Parts, conversation: Conversation, order: Order): Promise<Attempt> {
  const { check, files, signal, timeoutMs, spare } = order
  if (signal.aborted) return { skipped: phrase('trial.cancelled') }
  const skipped = await whyNoView(gateway, conversation, timeoutMs ? { ...check, lastMs: 0 } : check)
  if (skipped && !order.inPlaceOfShell) return { skipped }
  if (!(await mayRun(gateway, conversation, check, files))) return { skipped: phrase('trial.checkStopped') }
  const run = (): Promise<Attempt> => runNow(gateway, conversation, order)
  return (spare ? run() : onAFreeCore(run)).catch((error) => ({
    skipped: signal.aborted ? phrase('trial.cancelled') : phrase('trial.noView', { reason: messageOf(error) }),
  }))
}

export function hashOf(file: Contents | ViewFile): string {
  if (file === undefined || file === 'unheld') return String(file)
  const content = typeof file === 'string' ? file : 'link' in file ? file.link : file.content
  return createHash('sha256').update(content).digest('base64')
}

/** Equal for two views of one turn that hold the same files. `since` is what the turn has changed, if that is known. */
function stateOf(files: Files, since: ChangedFile[] | undefined, changes: number): string {
  const atStart = new Map(since?.map(({ path, before }) => [path, hashOf(before)]))
  const held = new Map<string, Contents | ViewFile>([
    ...(since ?? []).map(({ path, after }) => [path, after] as const),
    ...files,
  ])
  const hashes = Array.from(held, ([path, file]) => [path, hashOf(file)] as const)
  const differing = hashes.filter(([path, hash]) => atStart.get(path) !== hash).sort()
  const isKnown = since?.every(({ after }) => after !== 'unheld') ?? false
  return JSON.stringify([isKnown ? 0 : changes, differing])
}

const AT_START = stateOf(new Map(), [], 0)
const keyFor = (check: Check, state: string): string => `${keyOf(check)}\n${state}`

/** The run that has been made, or is being made, on the files as the turn found them. */
export function firstInView(gateway: Parts, conversation: Conversation, check: Check): Promise<Attempt> | undefined {
  return gateway.checks.turn(conversation).inViews.get(keyFor(check, AT_START))?.attempt
}

/** Installing a package changes no file that a checkpoint holds, and may be all that such a run lacked. */
const mayLackPackages = ({ run, timedOut }: Ran): boolean =>
  !timedOut && (run.verdict === 'unknown' || run.lacksModule || run.errors.length > 0)

/** Like `runInView`, but once in a turn for each state of the files. */
export async function runOnce(
  gateway: Parts,
  conversation: Conversation,
  order: Order,
  since: ChangedFile[] | undefined,
): Promise<Attempt> {
  const { inViews, changes, commands } = gateway.checks.turn(conversation)
  const key = keyFor(order.check, stateOf(order.files, since, changes))
  const earlier = inViews.get(key)
  const attempt = await earlier?.attempt
  const holds = attempt && 'run' in attempt && (earlier?.commands === commands || !mayLackPackages(attempt))
  if (holds && !(attempt.timedOut && order.timeoutMs)) return attempt
  // Whoever else waited for the same run may have begun it anew.
  const again = inViews.get(key)
  if (again && again !== earlier) return again.attempt
  const first = keyFor(order.check, AT_START)
  const fresh = { attempt: runInView(gateway, conversation, { ...order, atStart: key === first }), commands }
  inViews.set(key, fresh)
  if (inViews.size > MAX_REMEMBERED) inViews.delete(inViews.keys().find((one) => one !== first) ?? '')
  return fresh.attempt
}
