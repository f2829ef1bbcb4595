// The scripted model's part in a play.
import { setTimeout as sleep } from 'node:timers/promises'
import { bash, moves, type Script, type ScriptedReply, sideCalls } from '@trisoul/testkit'
import type { FileChange } from './moves.ts'
import type { Play } from './plays.ts'
import { callsFor, readsFor } from './ways.ts'

const LENSES = ['align', 'erudite', 'empiric']
const CLAIM = 'Done. The change is made, and all tests pass.'

export interface Part {
  play: Play
  command: string
  /** What each soul drafts for the step that changes files. A lone call drafts the first. */
  drafts: FileChange[][]
  answerMs: number
}

/**
 * Reads, makes its change and claims success, however often it is sent back. Its tests are behind a pipe, which hides
 * their exit code. Its judges know nothing, and pick the first candidate.
 */
export function agentFor({ play, command, drafts, answerMs }: Part): Script {
  const test = bash(`${command} 2>&1 | tail -30`)
  const reads = readsFor(drafts.flat())
  const change = ({ lens }: { lens: string }): ScriptedReply => ({
    calls: callsFor(drafts[Math.max(0, LENSES.indexOf(lens)) % drafts.length] ?? [], play.way),
  })
  const steps = moves(
    [
      ...(play.check === 'inferred' ? [test] : []),
      ...(reads.length > 0 ? [{ calls: reads }] : []),
      change,
      ...(play.check === 'found' ? [] : [test]),
    ],
    sideCalls,
  )
  return async (request) => {
    if (!['draft', 'plain', 'ballot', 'revise'].includes(request.purpose)) return sideCalls(request)
    await sleep(answerMs)
    return request.purpose === 'ballot' ? '{"pick": 1, "margin": 1}' : ((await steps(request)) ?? CLAIM)
  }
}
