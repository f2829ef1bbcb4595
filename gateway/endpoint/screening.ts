// What becomes of each call of a winning reply, before the client sees any of it.
import { join } from 'node:path'
import { messageOf } from '@trisoul/problems'
import type { ToolCall, ToolJudged } from '@trisoul/proto'
import { MASK_REFUSALS, refusal, ruleIdsOf } from '@trisoul/service-guard/policy'
import { NOT_RUN } from '@trisoul/service-soul-runner/policy'
import {
  foldersAfter,
  identityOf,
  isEdit,
  located,
  meaningOf,
  subjectOf,
  type ToolTable,
  toolsOf,
  unwrapped,
} from '@trisoul/tool-calls'
import { allowedAlready } from '../core/guard/allowances.ts'
import { questionAbout, recordAnswer } from '../core/guard/approval.ts'
import { wouldAllow } from '../core/guard/preview.ts'
import { verdictOn } from '../core/guard/verdict.ts'
import { type Message, resultMessage } from '../core/messages.ts'
import { isUnreadable } from '../core/model/mend.ts'
import { NOT_JSON } from '../core/model/prompts.ts'
import { changeOf } from '../core/trials/change.ts'
import type { AgentGateway } from './agent-gateway.ts'
import type { EndpointConversation } from './conversation.ts'
import { mentionIn } from './intake.ts'
import { digestOf } from './keys.ts'
import { GRANTS_ITSELF, SPLIT_SCRIPT, stoppedNotice, UNREAD_SCRIPT, WITH_A_STOPPED_CALL } from './prompts.ts'

export interface Screened {
  /** For each call, what the client is to run. Undefined for one that it never sees. */
  passed: (ToolCall | undefined)[]
  /** The results of those, for the model. */
  results: Message[]
  /** For the user, if a call was stopped. Then none passes, and the turn ends. */
  notices: string[]
}

/** The user's approval of one call that the guard stopped. */
type Approved = { code: string; judged: ToolJudged }
/** `call` is what the client gets, and `meant` is what it comes to. */
type Passed = { fate: 'passed'; call: ToolCall; meant: ToolCall[]; approvals: Approved[] }
type Stopped = { fate: 'stopped'; result: string; notice: string }
type Fate = Passed | Stopped | { fate: 'own' } | { fate: 'answered'; result: string }

/** A call that more earlier moves than this could have taken anywhere waits for the next step. */
const MAX_FOLDERS = 8

/** Takes the calls of one reply, in order. */
class Screening {
  readonly #agent: AgentGateway
  readonly #conversation: EndpointConversation
  readonly #table: ToolTable
  /** What the calls that have passed come to. */
  readonly #before: ToolCall[] = []
  /** Where the next call may start, the likeliest last. Undefined if that is not known until the agent tells. */
  #folders: string[] | undefined

  constructor(agent: AgentGateway, conversation: EndpointConversation) {
    this.#agent = agent
    this.#conversation = conversation
    this.#table = toolsOf(agent.gateway.host.name)
    this.#folders = [conversation.state.place?.folder ?? conversation.workspace]
  }

  async fateOf(call: ToolCall): Promise<Fate> {
    const { gateway, allowances } = this.#agent
    const [table, folders] = [this.#table, this.#folders]
    if (!folders) return { fate: 'answered', result: NOT_RUN }
    // A client may mend broken JSON, and would then run what the guard has not read.
    const inner = unwrapped(call, table)
    if ([call, ...inner].some(isUnreadable)) return { fate: 'answered', result: NOT_JSON }
    if (allowances.isNamedIn(call.arguments))
      return { fate: 'stopped', result: refusal('settings'), notice: stoppedNotice(GRANTS_ITSELF, undefined) }
    const unmasked = gateway.masks.unmask(this.#conversation.id, call)
    if ('refused' in unmasked) return { fate: 'answered', result: MASK_REFUSALS[unmasked.refused] }

    const approvals = new Map<string, Approved>()
    const meant: ToolCall[] = []
    for (const one of inner) {
      const spelt = folders.map((folder) =>
        folder === this.#conversation.workspace ? one : located(one, table, folder),
      )
      for (const each of new Map(spelt.map((each) => [each.arguments, each])).values()) {
        const ruled = await this.#judged(each)
        if (ruled && 'fate' in ruled) return ruled
        if (ruled) approvals.set(ruled.code, ruled)
        if (await this.#mustWait(each, [...this.#before, ...meant]))
          return { fate: 'answered', result: this.#before.length > 0 ? NOT_RUN : SPLIT_SCRIPT }
      }
      meant.push(spelt.at(-1) as ToolCall)
    }
    this.#before.push(...meant)
    const next = folders.flatMap((folder) => foldersAfter(call, table, folder) ?? '')
    this.#folders = next.includes('') || new Set(next).size > MAX_FOLDERS ? undefined : [...new Set(next)]
    return { fate: 'passed', call: unmasked.call, meant, approvals: [...approvals.values()] }
  }

  /** Undefined if the guard allows it. */
  async #judged(call: ToolCall): Promise<Fate | Approved | undefined> {
    const { gateway, allowances } = this.#agent
    const { id, workspace } = this.#conversation
    const table = this.#table
    const { kind, tool, command, workdir } = meaningOf(call, table)
    // Most calls are looks, and the service's answer would be most of the time that the endpoint adds to them.
    const proposed = { conversation: id, workspace, call, parent: '', atOnce: kind === 'look' }
    const judged = await verdictOn(gateway, proposed)
    if (judged.verdict === 'allow' || allowedAlready(gateway, proposed, judged)) {
      if (!isEdit(tool) || command === undefined) return undefined
      // Another plugin may give an edit a command to run after it.
      return this.#judged({ ...call, ...this.#conversation.callFor({ command, workdir }) })
    }
    // The model can write the script more plainly, which spares the user a question.
    if (tool.does === 'nest' && tool.script) return { fate: 'answered', result: UNREAD_SCRIPT }

    const identity = digestOf(JSON.stringify([workspace, identityOf(call, table, workspace), ruleIdsOf(judged)]))
    const code = judged.verdict === 'ask' ? allowances.grantedFor(identity) : undefined
    if (code) return { code, judged }
    const named = tool.does === 'run' ? '' : `\nThe call: ${JSON.stringify(`${call.name} ${subjectOf(call, table)}`)}`
    const what = questionAbout(gateway, call, judged) + named
    const offered = judged.verdict === 'ask' ? allowances.offer(id, identity, what) : undefined
    return { fate: 'stopped', result: refusal(judged.kind), notice: stoppedNotice(what, offered) }
  }

  /**
   * All of a reply's calls are judged before any has run, yet a command may run a script that an earlier call writes.
   * Unless it is harmless with those changes too, it is left for the next step, when the guard can read the script.
   */
  async #mustWait(call: ToolCall, before: ToolCall[]): Promise<boolean> {
    const { gateway } = this.#agent
    const { workspace } = this.#conversation
    const table = this.#table
    const { kind, tool, command } = meaningOf(call, table)
    if (kind === 'look' || (tool.does !== 'run' && command === undefined)) return false
    const changes = [...before, ...(isEdit(tool) ? [call] : [])].filter(
      (one) => meaningOf(one, table).kind === 'change',
    )
    if (changes.length === 0) return false
    const change = changes.every((one) => isEdit(meaningOf(one, table).tool)) && changeOf(changes, workspace, table)
    if (!change || !('files' in change)) return before.length > 0
    const changed = new Map(change.files.map(({ path, after }) => [join(workspace, path), after]))
    const run = isEdit(tool) ? this.#conversation.callFor({ command: command ?? '' }) : call
    return !(await wouldAllow(gateway, workspace, run, changed))
  }

  /** Uses up the user's approval, and takes the checkpoint. Returns why the call cannot go after all. */
  async release(call: ToolCall, { meant, approvals }: Passed): Promise<string | undefined> {
    const { gateway, allowances, running, conversations } = this.#agent
    const { id } = this.#conversation
    for (const { code, judged } of approvals) {
      if (!allowances.spend(code)) return refusal(judged.kind)
      recordAnswer(gateway, id, judged, 'approved', 'once')
    }
    const [only, ...more] = meant.filter((one) => meaningOf(one, this.#table).kind !== 'look')
    try {
      await running.begin(this.#conversation, only && more.length === 0 ? only : call)
    } catch (error) {
      return messageOf(error)
    }
    conversations.called(id, call)
    return undefined
  }
}

/** `own` names the tools that are answered here. */
export async function screen(
  agent: AgentGateway,
  conversation: EndpointConversation,
  { calls, own, signal }: { calls: ToolCall[]; own: string[]; signal: AbortSignal },
): Promise<Screened> {
  const screening = new Screening(agent, conversation)
  const fates: Fate[] = []
  for (const call of calls) {
    const waits = fates.some((one) => one.fate === 'answered' && one.result === NOT_RUN)
    if (own.includes(call.name)) fates.push({ fate: 'own' })
    else fates.push(waits ? { fate: 'answered', result: NOT_RUN } : await screening.fateOf(call))
  }
  const notices = fates.flatMap((one) => (one.fate === 'stopped' ? one.notice : []))
  // A command may print a file of secrets and remove it, so those that it names are read before it runs.
  if (calls.length > 0) agent.gateway.masks.of(conversation.id, mentionIn(calls))

  const screened: Screened = { passed: [], results: [], notices }
  for (const [at, call] of calls.entries()) {
    const one = fates[at] as Fate
    signal.throwIfAborted()
    let result: { text: string; failed: boolean } | undefined
    if (one.fate === 'stopped' || one.fate === 'answered') result = { text: one.result, failed: one.result !== NOT_RUN }
    else if (notices.length > 0) result = { text: WITH_A_STOPPED_CALL, failed: false }
    else if (one.fate === 'own') result = await conversation.runTool(call, signal)
    else {
      const text = await screening.release(call, one)
      result = text === undefined ? undefined : { text, failed: true }
    }
    screened.passed.push(!result && one.fate === 'passed' ? one.call : undefined)
    if (result) screened.results.push(resultMessage(call.id, result.text, result.failed))
  }
  return screened
}
