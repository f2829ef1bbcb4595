import type { Event } from '@trisoul/proto'

/** What the checker needs of an event. A long run has too many to keep whole. */
export interface Trace {
  id: string
  seq: number
  type: Event['type']
  /** Its step, or its proposal to the guard. */
  unit?: string
  /** The mark that a proposed call would leave. */
  mark?: string
  allows?: boolean
  /** Why a step fell back, or an event was parked. */
  reason?: string
}

export interface Evidence {
  /** The whole log, read at the end. */
  events: Trace[]
  /** The events that NATS said it had stored, during the run. */
  acknowledged: Trace[]
  /** The sequence numbers that the user was told are lost, each from and to. */
  reported: [number, number][]
  /** The mark that each tool call left on disk when it ran. */
  ran: string[]
  memories: { added: string[]; kept: string[] }
}

export function traceOf({ id, seq, type, data }: Event): Trace {
  const trace = { id, seq, type }
  if (type === 'ToolProposed') return { ...trace, unit: data.proposal, mark: /mark-[\w-]+/.exec(data.arguments)?.[0] }
  if (type === 'ToolJudged') return { ...trace, unit: data.proposal, allows: data.verdict === 'allow' }
  if (type === 'StepPassed') return { ...trace, unit: data.step, reason: data.reason }
  if (type === 'EventParked') return { ...trace, reason: `${data.service} parked an event: ${data.error}` }
  return 'step' in data ? { ...trace, unit: String(data.step) } : trace
}

/** The acknowledged events that the log no longer has. */
export function lostIn({ events, acknowledged }: Evidence): Trace[] {
  const ids = new Set(events.map(({ id }) => id))
  return acknowledged.filter(({ id }) => !ids.has(id))
}

const isOutcome = ({ type }: Trace): boolean => type === 'StepDecided' || type === 'StepAbandoned'

/** Every way in which a run broke a promise. An event that was reported as lost still counts as having happened. */
export function violationsOf(evidence: Evidence): string[] {
  const { events, reported, ran, memories } = evidence
  const isReported = ({ seq }: Trace): boolean => reported.some(([from, to]) => from <= seq && seq <= to)
  const lost = lostIn(evidence)
  const excused = lost.filter(isReported)
  const happened = [...events, ...excused]

  const outcomes = Map.groupBy(events.filter(isOutcome), ({ unit }) => unit)
  const lostOutcomes = new Set(excused.filter(isOutcome).map(({ unit }) => unit))
  const miscounted = events.flatMap(({ type, unit }) => {
    const count = outcomes.get(unit)?.length ?? Number(lostOutcomes.has(unit))
    return type === 'StepRequested' && count !== 1 ? `Step ${unit} has ${count} outcomes.` : []
  })
  const allowed = new Set(happened.filter(({ allows }) => allows).map(({ unit }) => unit))
  const judged = new Set(happened.filter(({ unit }) => allowed.has(unit)).map(({ mark }) => mark))
  const runs = Map.groupBy(ran, (mark) => mark.replace(/-[a-z]*$/, ''))
  return [
    ...lost.filter((event) => !isReported(event)).map(({ seq, type }) => `Event ${seq} (${type}) is lost, unreported.`),
    ...miscounted,
    ...[...runs].flatMap(([step, marks]) => (marks.length > 1 ? `${step} ran ${marks.length} times.` : [])),
    ...ran.filter((mark) => !judged.has(mark)).map((mark) => `${mark} ran without a verdict.`),
    ...memories.added.filter((text) => !memories.kept.includes(text)).map((text) => `The memory "${text}" is lost.`),
  ]
}
