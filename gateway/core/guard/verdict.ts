import { randomBytes } from 'node:crypto'
import type { Ruling } from '@trisoul/judge'
import { lookAtLoss, lookWith, relevantArguments, sceneOf } from '@trisoul/judge/scene'
import { messageOf, phrase, worded } from '@trisoul/problems'
import {
  type Fact,
  type FileFact,
  type FileNeed,
  fact,
  guardSlots,
  type ToolCall,
  type ToolJudged,
} from '@trisoul/proto'
import { argumentsOf } from '@trisoul/tool-calls'
import type { Gateway } from '../gateway.ts'

type Parts = Pick<Gateway, 'home' | 'host' | 'link' | 'journal' | 'masks' | 'checkpoints'>

/** The gateway can judge as well as the service, so it does not wait long for it. */
const WAIT_MS = 3000

export interface Proposed {
  conversation: string
  workspace: string
  call: Omit<ToolCall, 'problem'>
  /** The id of the call that it is nested in, or empty. */
  parent: string
  /** The same judge runs here, and its verdict is logged afterwards, which spares the caller the trips over the bus. */
  atOnce?: boolean
}

/** The guard's verdict on a call. With the service away, the same judge runs here. */
export async function verdictOn(
  { link, journal, home, host, masks, checkpoints }: Parts,
  { conversation, workspace, call, parent, atOnce }: Proposed,
): Promise<ToolJudged> {
  const proposal = randomBytes(8).toString('hex')
  const names = { proposal, call: call.id, tool: call.name }
  const proposed = fact(conversation, 'ToolProposed', {
    ...names,
    parent,
    host: host.name,
    arguments: relevantArguments(call.name, argumentsOf(call), host.name),
    scene: { ...sceneOf(workspace, home, host.home), checkpoints: checkpoints.isOn(conversation) },
  })
  journal.report(proposed)
  const rounds: FileFact[][] = []
  // What the judge reads goes to the log, and a script may load a file of secrets.
  const view = host.conversation(conversation)?.attempt?.view
  const look = (need: FileNeed): FileFact =>
    lookWith(need, (text) => masks.of(conversation, need.path).mask(text), view)
  async function factFor(need: FileNeed): Promise<FileFact> {
    if (!need.loss) return look(need)
    return lookAtLoss(need, workspace, (path) =>
      checkpoints.foresee({ conversation, workspace, call }, path, need.loss),
    )
  }
  async function judgeHere(): Promise<Ruling> {
    const { judge } = await (await import('@trisoul/judge')).loadJudge()
    for (;;) {
      const answer = judge(proposed.data, rounds)
      if (!('needs' in answer)) return answer
      rounds.push(await Promise.all(answer.needs.map(factFor)))
    }
  }
  const supplied = (round: number): Fact =>
    fact(conversation, 'FilesSupplied', { proposal, round, files: rounds[round] }, proposed.id)

  const away =
    atOnce || (await link.missing(['guard'])) || (await link.bus?.log.isForgotten(conversation).catch(() => true))
  for (let request: Fact = proposed; !away; request = supplied(rounds.length - 1)) {
    const answer = await link.answer({
      conversation,
      slot: guardSlots.answer(proposal, rounds.length),
      services: ['guard'],
      signal: AbortSignal.timeout(WAIT_MS),
      send: (bus) => bus.log.append(request),
    })
    if (!answer) break
    if (answer.type === 'ToolJudged') {
      journal.report(answer)
      return answer.data
    }
    rounds.push(await Promise.all(answer.data.needs.map(factFor)))
  }

  const ruling = await judgeHere().catch((error) => ({
    verdict: 'ask',
    kind: 'unclear',
    rule: 'judge-failed',
    reason: worded(phrase('guard.failed', { error: messageOf(error) })),
  }))
  const judged = fact(
    conversation,
    'ToolJudged',
    { ...names, ...ruling, judge: 'gateway', rounds: rounds.length },
    proposed.id,
  )
  // The verdict goes first, so that the service cannot answer in its place when it is back.
  void journal
    .record(judged)
    .then(() => Promise.all([proposed, ...[...rounds.keys()].map(supplied)].map((event) => journal.record(event))))
  return judged.data
}
