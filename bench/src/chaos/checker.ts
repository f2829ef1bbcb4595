import type { Event } from '@trisoul/proto'

export interface Evidence {
  /** The whole log, read at the end. */
  events: Event[]
  /** The ids of the events that NATS said it had stored, during the run. */
  acknowledged: string[]
  /** The mark that each tool call left on disk when it ran. */
  ran: string[]
}

/** Every way in which a run broke a promise. */
export function violationsOf({ events, acknowledged, ran }: Evidence): string[] {
  const ids = new Set(events.map(({ id }) => id))
  const outcomes = Map.groupBy(
    events.flatMap(({ type, data }) => (type === 'StepDecided' || type === 'StepAbandoned' ? data.step : [])),
    String,
  )
  const allowed = new Set(
    events.flatMap(({ type, data }) => (type === 'ToolJudged' && data.verdict === 'allow' ? data.proposal : [])),
  )
  const judged = new Set(
    events.flatMap(({ type, data }) =>
      type === 'ToolProposed' && allowed.has(data.proposal) ? (data.arguments.match(/mark-[\w-]+/) ?? []) : [],
    ),
  )
  return [
    ...acknowledged.filter((id) => !ids.has(id)).map((id) => `Event ${id} was acknowledged and is lost.`),
    ...events.flatMap(({ type, data }) =>
      type === 'StepRequested' && outcomes.get(data.step)?.length !== 1
        ? `Step ${data.step} has ${outcomes.get(data.step)?.length ?? 0} outcomes.`
        : [],
    ),
    ...Map.groupBy(ran, (mark) => mark.replace(/-[a-z]*$/, ''))
      .entries()
      .flatMap(([step, marks]) => (marks.length > 1 ? [`${step} ran ${marks.length} times.`] : [])),
    ...ran.filter((mark) => !judged.has(mark)).map((mark) => `${mark} ran without a verdict.`),
  ]
}
