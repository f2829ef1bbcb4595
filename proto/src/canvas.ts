import {
  ContextAsked,
  ContextLent,
  ContextMeasured,
  RewriteAccepted,
  RewriteProposed,
  RewriteRejected,
  StateDistilled,
  SurgeryAbandoned,
  SurgeryApplied,
  SurgeryDeclined,
  SurgeryDiscarded,
  SurgeryOrdered,
} from '../gen/trisoul/v1/canvas.ts'
import { define, type Slot, slot } from './definition.ts'

export {
  ContextEntry,
  ContextLent,
  ContextMeasured,
  Cut,
  Edit,
  Payoff,
  PlanProgress,
  Probe,
  RewriteAccepted,
  RewriteProposed,
  Span,
  SurgeryApplied,
  SurgeryOrdered,
  TokenPrices,
  Zones,
} from '../gen/trisoul/v1/canvas.ts'

/** The canvas listens to the flow `canvas`, and the surgeon to `surgery`. */
export const canvasSlots = {
  state: (id: string): Slot<'StateDistilled'> => slot('canvas', id, 'state'),
  order: (surgery: string): Slot<'SurgeryOrdered'> => slot('surgery', surgery, 'order'),
  proposal: (surgery: string, attempt: number): Slot<'RewriteProposed'> =>
    slot('canvas', surgery, `proposal-${attempt}`),
  rejection: (surgery: string, attempt: number): Slot<'RewriteRejected'> =>
    slot('surgery', surgery, `rejection-${attempt}`),
  verdict: (surgery: string): Slot<'RewriteAccepted' | 'SurgeryDeclined' | 'SurgeryAbandoned'> =>
    slot('surgery', surgery, 'verdict'),
  outcome: (surgery: string): Slot<'SurgeryApplied' | 'SurgeryDiscarded'> => slot('surgery', surgery, 'outcome'),
}

/** What the canvas asks a gateway for. A gateway grants one of each at a time for a conversation. */
export const canvasOperations = {
  context: { name: 'canvas-context', request: ContextAsked, answer: ContextLent },
  news: { name: 'canvas-news', request: ContextAsked, answer: ContextLent },
}

export const canvasEvents = {
  ContextMeasured: define(ContextMeasured, 'gateway', (data) => slot('canvas', data.id, 'measured')),
  StateDistilled: define(StateDistilled, 'canvas', (data) => canvasSlots.state(data.id)),
  SurgeryOrdered: define(SurgeryOrdered, 'canvas', (data) => canvasSlots.order(data.surgery)),
  SurgeryDeclined: define(SurgeryDeclined, 'canvas', (data) => canvasSlots.verdict(data.surgery)),
  RewriteProposed: define(RewriteProposed, 'surgeon', (data) => canvasSlots.proposal(data.surgery, data.attempt)),
  RewriteAccepted: define(RewriteAccepted, 'canvas', (data) => canvasSlots.verdict(data.surgery)),
  RewriteRejected: define(RewriteRejected, 'canvas', (data) => canvasSlots.rejection(data.surgery, data.attempt)),
  SurgeryAbandoned: define(SurgeryAbandoned, 'canvas, surgeon, gateway', (data) => canvasSlots.verdict(data.surgery)),
  SurgeryApplied: define(SurgeryApplied, 'gateway', (data) => canvasSlots.outcome(data.surgery)),
  SurgeryDiscarded: define(SurgeryDiscarded, 'gateway', (data) => canvasSlots.outcome(data.surgery)),
}
