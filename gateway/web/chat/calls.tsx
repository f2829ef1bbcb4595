import { type ComponentType, type ReactNode, useState } from 'react'
import type { Stop } from '../../core/page/stops.ts'
import { useAsk, useVersion } from '../live.ts'
import { outcomeOf } from '../words/guard.ts'
import { say, t } from '../words/index.ts'
import { asMade, type Block, blockOf, type Fused, failedWith, fusedIn, isRefusal, textOf } from './blocks.ts'

interface Props {
  sessionId: string
  node: { data: { root: Block } }
}

type Row = { Own: ComponentType<Props>; props: Props }

function captionOf({ command, end, exitCode, cutOff }: Fused): string {
  if (end === 'running' || end === 'unrun') return t('then.runs', { command })
  if (end === 'stopped') return t('then.ended', { command, end: t('then.stopped') })
  return t('then.ended', { command, end: cutOff ?? t('exitCode', { code: exitCode ?? 0 }) })
}

function wordsFor(stop: Stop | undefined): string {
  if (!stop) return t('stopped.unknown')
  const rules = stop.findings.map(({ rule }) => rule).join(', ')
  return t('stopped.by', {
    outcome: outcomeOf(stop),
    rules,
    reasons: stop.findings.map(({ why }) => say(why ?? '')).join(' '),
  })
}

/** `refusal` takes the place of what the model was told of a call that the guard stopped. */
function Call({ Own, props, refusal }: Row & { refusal?: string }): ReactNode {
  const { node } = props
  let { root } = node.data
  const fused = fusedIn(root)
  if (fused) {
    const command = blockOf(root, fused, captionOf(fused))
    const why = refusal ?? say(textOf(command).trim())
    const shown =
      fused.end === 'unrun' ? failedWith(command, t('then.ended', { command: fused.command, end: why })) : command
    root = { ...asMade(root), subCalls: [...root.subCalls, shown] }
  } else if (refusal) root = failedWith(root, refusal)
  return <Own {...props} node={root === node.data.root ? node : { ...node, data: { ...node.data, root } }} />
}

function StoppedCall({ call, ...row }: Row & { call: Block }): ReactNode {
  const conversation = row.props.sessionId
  const version = useVersion(conversation)
  const [settledAt, settle] = useState<number>()
  const { value } = useAsk('stops', { conversation }, settledAt ?? version)
  // A provider may give two calls one id.
  const stop = value?.stops.find((one) => one.call === call.callId && one.time <= call.time)
  if (settledAt === undefined && (stop?.verdict === 'deny' || stop?.approval)) settle(version)
  return <Call {...row} refusal={wordsFor(stop)} />
}

/** Has DSH's row for a call show the command that followed an edit, and the guard's reason in words for a person. */
export function withOutcomes(Own: ComponentType<Props>): ComponentType<Props> {
  return function WithOutcome(props) {
    const { root } = props.node.data
    const fused = fusedIn(root)
    const call = fused ? blockOf(root, fused, '') : root
    return isRefusal(call) ? <StoppedCall Own={Own} props={props} call={call} /> : <Call Own={Own} props={props} />
  }
}
