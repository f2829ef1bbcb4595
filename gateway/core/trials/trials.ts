import { operations } from '@trisoul/bus'
import { phrase, type Said, saidOf, worded } from '@trisoul/problems'
import { clip } from '@trisoul/prompting'
import { type CheckResult, type ToolCall, type TrialAsked, TrialRun } from '@trisoul/proto'
import { keyOf, triableIn } from '@trisoul/service-voter/policy'
import { checkIn, isEdit, meaningOf, onlyChecks, type ToolTable, toolsOf } from '@trisoul/tool-calls'
import { type FileChange, namingTests, type TestChanges, testChangesIn } from '@trisoul/verdict'
import type { ChangedFile } from '@trisoul/workspace/checkpoints'
import type { KnownCheck } from '../finishing/checks.ts'
import type { Attempt, Ran } from '../finishing/facts.ts'
import { standingOf } from '../finishing/standing.ts'
import type { Gateway } from '../gateway.ts'
import { wouldAllow } from '../guard/preview.ts'
import type { Conversation } from '../host.ts'
import { callsMadeIn } from '../model/compose.ts'
import { type Change, changeOf, diffOf, filesOf } from './change.ts'
import { changeByCommand } from './command.ts'
import { shorter } from './digest.ts'
import { isOffline, runOnce, whyNoView } from './run.ts'
import { syntaxFlaw } from './syntax.ts'

type Parts = Pick<
  Gateway,
  'id' | 'home' | 'host' | 'settings' | 'allowedRules' | 'link' | 'masks' | 'modelCalls' | 'checkpoints' | 'checks'
>

const MAX_DIFF_CHARS = 100_000
/** A judge reads up to three of these on each ballot. */
const OUTPUT_CHARS = 1200

type Findings = Partial<Omit<TrialRun, 'flaw' | 'skipped'> & Record<'flaw' | 'skipped', Said>>

/** A draft's files, and what they do to the known check's tests. */
type Tried = { files: FileChange[]; changes: TestChanges }

/** The trials of one step: of its drafts' changes, and of the workspace as it is. */
class Trials {
  readonly #gateway: Parts
  readonly #conversation: Conversation
  readonly #table: ToolTable
  readonly #known: KnownCheck | undefined
  readonly #signal: AbortSignal
  readonly #since: Promise<ChangedFile[] | undefined>
  /** Each draft is compared with this. It starts first, so a check that is too slow is found out in one round. */
  readonly #unchanged: Promise<Attempt>

  constructor(gateway: Parts, conversation: Conversation, signal: AbortSignal) {
    this.#gateway = gateway
    this.#conversation = conversation
    this.#table = toolsOf(gateway.host.name)
    this.#known = gateway.checks.known(conversation)
    this.#signal = signal
    this.#since = gateway.checkpoints.sinceTurnStart(conversation)
    this.#unchanged = this.#run(this.#known, [], signal)
  }

  async unchanged(): Promise<Findings> {
    return this.#findings(await this.#unchanged, this.#tried([]))
  }

  async of(drafted: ToolCall[]): Promise<Findings> {
    const { id, workspace } = this.#conversation
    const { masks } = this.#gateway
    const calls = triableIn(drafted, this.#table)?.calls
    if (!calls) return { skipped: phrase('trial.notEdits') }
    const edits = calls.filter((call) => isEdit(meaningOf(call, this.#table).tool))
    const allowed = await Promise.all(edits.map((call) => wouldAllow(this.#gateway, workspace, call)))
    if (allowed.includes(false)) return { skipped: phrase('trial.editStopped') }
    const restored = calls.map((call) => masks.unmask(id, call)).flatMap((one) => ('call' in one ? one.call : []))
    if (restored.length < calls.length) return { flaw: phrase('flaw.mask') }
    const change = await this.#changeOf(restored)
    if ('flaw' in change) return change
    if ('unknown' in change) return { skipped: change.unknown }

    const { files, partial } = change
    // A command may have copied from a secret file that only it names.
    const mentioned = [
      ...files.map(({ path }) => path),
      ...calls.map((call) => meaningOf(call, this.#table).command ?? ''),
    ]
    const diff = diffOf(masks.of(id, mentioned.join(' ')).maskJson(files))
    const tried = this.#tried(files)
    const shown = { diff: clip(diff, MAX_DIFF_CHARS), touchesTests: tried.changes.touchesTests, partial }
    // The check starts at once, and is stopped if the syntax turns out to be broken.
    const broken = new AbortController()
    const checked = this.#runChecks(tried, this.#ownCheck(edits), AbortSignal.any([this.#signal, broken.signal]))
    const flaw = await syntaxFlaw(files, { workspace, signal: this.#signal })
    if (flaw) broken.abort()
    const results = await checked
    return flaw ? { ...shown, flaw } : { ...shown, ...results }
  }

  #tried(files: FileChange[]): Tried {
    return { files, changes: testChangesIn(files, this.#known?.command ?? '') }
  }

  /** Makes the calls in order. A command that changes no file, or cannot be tried after the last edit, leaves it `partial`. */
  async #changeOf(calls: ToolCall[]): Promise<Change & { partial?: boolean }> {
    const meanings = calls.map((call) => meaningOf(call, this.#table))
    const lastEdit = meanings.findLastIndex(({ tool }) => isEdit(tool))
    let files: FileChange[] = []
    let partial = false
    for (const [at, meaning] of meanings.entries()) {
      const edited = changeOf(calls.slice(at, at + 1), this.#conversation.workspace, this.#table, files)
      if (!('files' in edited)) return edited
      files = edited.files
      if (meaning.command === undefined || onlyChecks(meaning.command)) continue
      const ran = await changeByCommand(this.#gateway, this.#conversation, {
        meaning,
        earlier: files,
        signal: this.#signal,
      })
      if (!('files' in ran)) return at >= lastEdit && files.length > 0 ? { files, partial: true } : ran
      partial ||= JSON.stringify(ran.files) === JSON.stringify(files)
      files = ran.files
    }
    return files.length > 0 ? { files, partial } : { unknown: phrase('trial.noChange') }
  }

  /** The build or test that a draft would run after its edits, if that is not the known check. */
  #ownCheck(edits: ToolCall[]): KnownCheck | undefined {
    if (this.#gateway.host.blind) return undefined
    const fused = edits.map((call) => meaningOf(call, this.#table)).findLast(({ command }) => command)
    const label = checkIn(fused?.command ?? '')?.command
    if (label === undefined) return undefined
    const own: KnownCheck = {
      command: namingTests(label),
      workdir: fused?.workdir,
      label,
      origin: 'inferred',
      lastMs: 0,
    }
    return this.#known && keyOf(own) === keyOf(this.#known) ? undefined : own
  }

  async #runChecks(tried: Tried, own: KnownCheck | undefined, signal: AbortSignal): Promise<Findings> {
    const [known, ownRun] = await Promise.all([
      this.#run(this.#known, tried.files, signal),
      own && this.#run(own, tried.files, signal),
    ])
    const ownResult =
      own && ownRun && 'run' in ownRun ? await this.#resultOf(own, ownRun, undefined, this.#tried([])) : undefined
    return { ...(await this.#findings(known, tried)), own: ownResult }
  }

  async #run(check: KnownCheck | undefined, files: FileChange[], signal: AbortSignal): Promise<Attempt> {
    const [gateway, conversation] = [this.#gateway, this.#conversation]
    if (!check) return { skipped: (await whyNoView(gateway, conversation, undefined)) ?? phrase('trial.noCheck') }
    return runOnce(gateway, conversation, { check, files: filesOf(files), signal }, await this.#since)
  }

  async #findings(attempt: Attempt, tried: Tried): Promise<Findings> {
    if ('skipped' in attempt) return attempt
    const unchanged = await this.#unchanged
    const before = 'run' in unchanged && tried.files.length > 0 ? unchanged : undefined
    const check = await this.#resultOf(this.#known as KnownCheck, attempt, before, tried)
    return { offline: await isOffline(this.#gateway), check }
  }

  async #resultOf(
    check: KnownCheck,
    ran: Ran,
    before: Ran | undefined,
    { files, changes }: Tried,
  ): Promise<CheckResult> {
    const { run, exitCode, timedOut, durationMs, digest } = ran
    const evidence = { before: before?.run, after: run, changes }
    const standing = await standingOf(this.#gateway, this.#conversation, { check, evidence, files })
    const output = shorter(digest, OUTPUT_CHARS)
    return {
      command: check.label,
      passed: standing.verdict === 'passes',
      exitCode,
      timedOut,
      output,
      durationMs,
      standing,
    }
  }
}

/** Tries drafts for the services. Asked twice for one trial, it runs it once. */
export function serveTrials(gateway: Parts): void {
  const { id, host, modelCalls, link, masks } = gateway

  async function run(name: string, { step: stepId, draft }: TrialAsked): Promise<Findings> {
    const [step, conversation] = [modelCalls.step(stepId), host.conversation(name)]
    if (!step || !conversation) return { skipped: phrase('trial.cancelled') }
    const trials = await step.once('trials', async () => new Trials(gateway, conversation, step.closed))
    return step.once(`trial ${draft?.soul}`, () =>
      (draft ? trials.of(callsMadeIn(step, draft.call)) : trials.unchanged()).catch((error) => ({
        skipped: saidOf(error),
      })),
    )
  }

  link.onConnect(({ gateways }) =>
    gateways.serve(id, operations.trial, async (conversation, asked) => {
      const found = await run(conversation, asked)
      // A flaw may quote the file that it is about.
      const flaw = found.flaw && masks.mask(conversation, worded(found.flaw))
      const why = found.flaw ? masks.of(conversation).maskJson(found.flaw) : found.skipped
      const skipped = worded(found.skipped ?? '')
      return TrialRun.fromPartial({ step: asked.step, soul: asked.draft?.soul, ...found, flaw, skipped, why })
    }),
  )
}
