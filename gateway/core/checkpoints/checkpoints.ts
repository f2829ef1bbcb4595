import { randomUUID } from 'node:crypto'
import { readText } from '@trisoul/home'
import { messageOf, phrase, type Said, saidOf, worded } from '@trisoul/problems'
import { type CheckpointTaken, fact } from '@trisoul/proto'
import { type Call, toolsOf } from '@trisoul/tool-calls'
import { realPathOf } from '@trisoul/workspace'
import type { Fork } from '@trisoul/workspace/attempts'
import {
  type ChangedFile,
  contentsOfTurn,
  LOGGED_PATHS,
  type Moment,
  prune,
  Recorder,
  type Recording,
  type Retention,
  removeUnused,
  reversedEvent,
  Store,
  type Taken,
  takeUntold,
} from '@trisoul/workspace/checkpoints'
import { LRUCache } from 'lru-cache'
import type { Basics } from '../basics.ts'
import type { Checks } from '../finishing/checks.ts'
import type { Conversation } from '../host.ts'
import { type Message, note } from '../messages.ts'
import { intentOf } from './intent.ts'
import { NO_CHECKPOINT, reversalNote } from './prompts.ts'

const TIDY_MS = 60 * 60_000

type Parts = Pick<Basics, 'home' | 'host' | 'settings' | 'features' | 'journal' | 'ledger'> & {
  checks: Pick<Checks, 'changedBy'>
}

/** What the guard has learnt of a call that is about to run. */
interface Foreseen {
  targets: Set<string>
  /** It was let pass because a checkpoint can bring back what it destroys. */
  relies: boolean
}

const filesOf = (changed: string[]): Pick<CheckpointTaken, 'changedCount' | 'changed'> => ({
  changedCount: changed.length,
  changed: changed.slice(0, LOGGED_PATHS),
})

/** Takes the checkpoints around a host's calls. */
export class Checkpoints {
  readonly #parts: Parts
  readonly #recorders = new Map<string, Recorder>()
  readonly #moments = new WeakMap<Conversation, Omit<Moment, 'conversation'>>()
  /** A call that is refused never comes to collect its entry. */
  readonly #foreseen = new LRUCache<string, Foreseen>({ max: 1000 })
  /** How to end the recording of each background job, and whose it is. */
  readonly #lingering = new Map<() => Promise<void>, Conversation>()
  /** The conversations in whose running turn a checkpoint was not whole. */
  readonly #incomplete = new WeakSet<Conversation>()
  readonly #holds = new WeakMap<Conversation, { close(): void }>()
  readonly #tidied = new LRUCache<string, true>({ max: 1000, ttl: TIDY_MS })

  constructor(parts: Parts) {
    this.#parts = parts
  }

  isOn(conversation: string): boolean {
    return this.#parts.features.has('checkpoints') && this.#parts.settings(conversation)['checkpoints.enabled']
  }

  recorderOf(workspace: string): Recorder {
    const real = realPathOf(workspace)
    const recorder = this.#recorders.get(real) ?? new Recorder(new Store(this.#parts.home.checkpoints, real))
    this.#recorders.set(real, recorder)
    return recorder
  }

  /** While a conversation is at work, no undo or redo starts in its workspace. */
  setWorking(conversation: Conversation, working: boolean): void {
    this.#holds.get(conversation)?.close()
    this.#holds.delete(conversation)
    if (!working || !this.isOn(conversation.id) || conversation.attempt) return
    try {
      this.#holds.set(conversation, this.recorderOf(conversation.workspace).holdForTurn())
    } catch {
      // Then no checkpoint can be taken either, and the first reports it.
    }
  }

  /** Nothing waits for this checkpoint. It is taken while the first drafts are written. */
  turnStarted(conversation: Conversation): void {
    if (!this.isOn(conversation.id) || conversation.parent) return
    this.#incomplete.delete(conversation)
    const recorder = this.recorderOf(conversation.workspace)
    void recorder
      .warm({ conversation: conversation.id, quotaBytes: this.#retention().quotaBytes })
      .catch((error): Taken => ({ gap: saidOf(error) }))
      .then(({ gap, notices = [] }) => {
        for (const [at, said] of notices.entries()) this.#parts.journal.notice(conversation.id, `landing ${at}`, said)
        this.#log(conversation, { moment: 'turn', gap })
        return this.#tidy(recorder.store)
      })
  }

  /** `step` is counted through the whole conversation. */
  stepStarted(conversation: Conversation, turn: number, step: number): void {
    this.#moments.set(conversation, { turn, step })
  }

  /** Ends the recording of a conversation's background jobs, or of everyone's. */
  async settle(conversation?: Conversation): Promise<void> {
    const ends = [...this.#lingering].filter(([, owner]) => !conversation || owner === conversation)
    for (const [end] of ends) this.#lingering.delete(end)
    await Promise.all(ends.map(([end]) => end()))
  }

  /**
   * For the guard: a call would change `target`, and lose a `part` of it, some `lines`, the `file`, or a `whole` folder.
   * Returns a file that would be lost with no copy.
   */
  async foresee(
    { conversation, workspace, call }: { conversation: string; workspace: string; call: { id: string } },
    target: string,
    loss: string,
  ): Promise<string | undefined> {
    const key = `${conversation} ${call.id}`
    const foreseen = this.#foreseen.get(key) ?? { targets: new Set(), relies: false }
    this.#foreseen.set(key, foreseen)
    foreseen.targets.add(target)
    if (loss === 'part') return undefined
    const { needed, unsaved } = await this.recorderOf(workspace).protect(target, loss === 'whole')
    foreseen.relies ||= needed && unsaved === undefined
    return unsaved
  }

  /**
   * Runs a call between its two checkpoints. One that only reads is run at once. If its result says that it `wasShared`,
   * the user may have been at work meanwhile, and only what the call names is taken for its work.
   */
  async around<Result>(
    conversation: Conversation,
    call: Call & { id: string },
    run: () => Promise<Result>,
    wasShared?: (result: Result) => boolean,
  ): Promise<Result> {
    const key = `${conversation.id} ${call.id}`
    const { targets = [], relies = false } = this.#foreseen.get(key) ?? {}
    this.#foreseen.delete(key)
    const found =
      this.isOn(conversation.id) && intentOf(call, toolsOf(this.#parts.host.name), conversation.workspace, [...targets])
    // An attempt changes only its view, and is recorded if it lands.
    if (!found || conversation.attempt) return run()

    const { lingers, ...intent } = found
    const moment = this.#momentOf(conversation)
    const where = { call: call.id, step: moment.step }
    let recording: Recording
    try {
      recording = await this.recorderOf(conversation.workspace).begin({ ...moment, ...intent })
    } catch (error) {
      this.#log(conversation, { ...where, moment: 'before', gap: saidOf(error) })
      if (relies) throw new Error(NO_CHECKPOINT)
      return run()
    }
    this.#log(conversation, { ...where, moment: 'before', gap: recording.gap })

    let shared = false
    const end = async (): Promise<void> => {
      const { gap, changed } = await recording.end(shared).catch((error) => ({ gap: saidOf(error), changed: [] }))
      if (changed.length > 0) this.#parts.checks.changedBy(conversation, call)
      this.#log(conversation, { ...where, moment: 'after', gap, ...filesOf(changed) })
    }
    try {
      const result = await run()
      shared = wasShared?.(result) ?? false
      return result
    } finally {
      if (lingers) this.#lingering.set(end, conversation)
      else await end()
    }
  }

  /**
   * The files that the agent and its subagents have changed in the running turn, without dependencies and build output.
   * Undefined if the checkpoints are off, or may have missed a change.
   */
  async sinceTurnStart(conversation: Conversation): Promise<ChangedFile[] | undefined> {
    if (conversation.attempt) return conversation.attempt.left?.changes
    if (!this.isOn(conversation.id) || this.#incomplete.has(this.#rootOf(conversation))) return undefined
    const { conversation: root, turn } = this.#momentOf(conversation)
    return contentsOfTurn(this.recorderOf(conversation.workspace), root, turn).catch(() => undefined)
  }

  /** Takes the checkpoint that a race's attempts start from. */
  async fork(conversation: Conversation, race: string): Promise<Fork> {
    const { forkAt } = await import('@trisoul/workspace/attempts')
    const bubblewrap = readText(this.#parts.home.bubblewrap) ?? ''
    return forkAt(this.recorderOf(conversation.workspace), this.#momentOf(conversation), race, bubblewrap)
  }

  /** A race's winner has changed these files, as one call of the step that forked. */
  landed(conversation: Conversation, race: string, changed: string[]): void {
    const { step } = this.#momentOf(conversation)
    this.#log(conversation, { call: race, step, moment: 'after', gap: '', ...filesOf(changed) })
  }

  /** What to tell the agent before its next step, once. Call it only if such a step follows anyway. */
  notes(conversation: Conversation): Message[] {
    try {
      return takeUntold(this.recorderOf(conversation.workspace).store, conversation.id).map((report) => {
        // The command line may have found the bus down.
        void this.#parts.journal.record(reversedEvent(report))
        const title = report.direction === 'undo' ? 'Changes undone' : 'Changes redone'
        return note(reversalNote(report), report.picked ? 'Another attempt picked' : title)
      })
    } catch {
      return [] // A store that cannot be read has undone nothing, and the next checkpoint reports it.
    }
  }

  /** A subagent's changes are undone with the turn that started it. */
  #momentOf(conversation: Conversation): Moment {
    const root = this.#rootOf(conversation)
    return { conversation: root.id, turn: 0, step: 0, ...this.#moments.get(root) }
  }

  #rootOf(conversation: Conversation): Conversation {
    const { host, ledger } = this.#parts
    return host.conversation(ledger.rootOf(conversation.id)) ?? conversation
  }

  #log(conversation: Conversation, { gap, ...taken }: Partial<Omit<CheckpointTaken, 'gap'>> & { gap: Said }): void {
    const { id, workspace } = conversation
    if (gap) this.#incomplete.add(this.#rootOf(conversation))
    const { journal } = this.#parts
    void journal.record(fact(id, 'CheckpointTaken', { id: randomUUID(), ...taken, gap: worded(gap) }))
    if (gap) journal.notice(id, 'checkpoints', phrase('checkpoint.gap', { workspace, why: gap }))
    else if (taken.moment === 'turn') journal.notice(id, 'checkpoints')
  }

  #retention(): Retention {
    const { 'checkpoints.keepDays': keepDays, 'checkpoints.quotaMb': quotaMb } = this.#parts.settings()
    return { keepDays, quotaBytes: quotaMb * 1e6 }
  }

  async #tidy(store: Store): Promise<void> {
    if (this.#tidied.has(store.folder)) return
    this.#tidied.set(store.folder, true)
    const retention = this.#retention()
    try {
      await prune(store, retention)
      await removeUnused(this.#parts.home.checkpoints, retention.keepDays)
    } catch (error) {
      console.error(`trisoul: old checkpoints were not dropped. ${messageOf(error)}`)
    }
  }
}
