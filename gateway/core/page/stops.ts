import type { Bus } from '@trisoul/bus'
import { type Event, type EventData, type Finding, guardSlots } from '@trisoul/proto'
import { subjectOf, toolsOf } from '@trisoul/tool-calls'
import { familyOf, folding, type Kin } from './fold.ts'

type ApprovalAnswered = EventData<'ApprovalAnswered'>

/** A call that the guard did not simply allow. */
export interface Stop {
  proposal: string
  time: number
  kin: Kin
  call: string
  tool: string
  /** Its command, or its path. */
  subject: string
  verdict: string
  findings: Finding[]
  approval: ApprovalAnswered | undefined
}

export interface StopsApi {
  /** Newest first, with those of subagents and of the conversations that this one came from. */
  stops(request: { conversation: string }): Promise<{ judged: number; stops: Stop[] }>
}

interface Verdicts {
  judged: Set<string>
  stopped: Map<string, Event<'ToolJudged'>>
  approvals: Map<string, ApprovalAnswered>
  subjects: Map<string, string>
}

function hear({ judged, stopped, approvals }: Verdicts, event: Event): void {
  if (event.type === 'ApprovalAnswered') approvals.set(event.data.proposal, event.data)
  if (event.type !== 'ToolJudged') return
  judged.add(event.data.proposal)
  if (event.data.verdict !== 'allow') stopped.set(event.data.proposal, event)
}

async function stopsIn({ log }: Bus, { stopped, approvals, subjects }: Verdicts, kin: Kin): Promise<Stop[]> {
  const stops: Stop[] = []
  for (const [proposal, { conversation, time, data }] of stopped) {
    const proposed = subjects.has(proposal) ? undefined : await log.get(conversation, guardSlots.proposal(proposal))
    if (proposed) {
      const { tool: name, arguments: args, host } = proposed.data
      subjects.set(proposal, subjectOf({ name, arguments: args }, toolsOf(host)))
    }
    const { call, tool, verdict, findings } = data
    const [subject = '', approval] = [subjects.get(proposal), approvals.get(proposal)]
    stops.push({ proposal, time, kin, call, tool, subject, verdict, findings, approval })
  }
  return stops
}

export function stopsApi(bus: () => Bus): StopsApi {
  const empty = (): Verdicts => ({ judged: new Set(), stopped: new Map(), approvals: new Map(), subjects: new Map() })
  const verdictsOf = folding({ flow: 'guard' }, empty, hear)
  return {
    async stops({ conversation }) {
      let judged = 0
      const stops: Stop[] = []
      for (const [member, kin] of await familyOf(bus(), conversation)) {
        const verdicts = await verdictsOf(bus(), member)
        if (kin !== 'inherited') judged += verdicts.judged.size
        stops.push(...(await stopsIn(bus(), verdicts, kin)))
      }
      return { judged, stops: stops.sort((a, b) => b.time - a.time) }
    },
  }
}
