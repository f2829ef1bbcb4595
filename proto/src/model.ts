import { BudgetExtended, ModelCalled } from '../gen/trisoul/v1/model.ts'
import { define, type Slot, slot } from './definition.ts'

export {
  Evidence,
  Failure,
  GatewayMessage,
  Lane,
  ModelCall,
  ModelCalled,
  Reply,
  Route,
  ToolCall,
  ToolUse,
  Usage,
} from '../gen/trisoul/v1/model.ts'

export const callSlot = (id: string): Slot<'ModelCalled'> => slot('call', id, 'result')

/** The id of a soul's first call in a step. */
export const draftCallId = (step: string, soul: number): string => `${step}-draft-${soul}`

export const modelEvents = {
  ModelCalled: define(ModelCalled, 'gateway', (data) => callSlot(data.id)),
  BudgetExtended: define(BudgetExtended, 'gateway', (data) => slot('call', data.id, 'extended')),
}
