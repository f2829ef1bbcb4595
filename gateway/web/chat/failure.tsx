import { fixFor } from '@trisoul/problems'
import type { ComponentType } from 'react'
import { useAsk } from '../live.ts'
import { say, t } from '../words/index.ts'

interface Props {
  sessionId: string
  node: { data: { turn: number; message: string; code?: string } }
}

/** Adds to DSH's line about a failed turn the advice that `run` gives. */
export function withAdvice(Own: ComponentType<Props>): ComponentType<Props> {
  return function Advised(props) {
    const { sessionId: conversation, node } = props
    const { turn, code = '' } = node.data
    const cause = useAsk('failedProvider', { conversation, turn })
    const isKnown = cause.value !== undefined || cause.error !== undefined
    const fix = isKnown ? (cause.value?.fix ?? fixFor({ code, message: node.data.message })) : undefined
    const said = code === 'AUTH' ? t('keyRefused') : say(node.data.message)
    const advised =
      fix?.code === 'fix.noKey' ? say(fix) : t('causeAndFix', { cause: said.replace(/\.$/, ''), fix: say(fix ?? '') })
    return <Own {...props} node={{ ...node, data: { ...node.data, message: fix ? advised : said } }} />
  }
}
