import { ModelCalled } from '../gen/trisoul/v1/model.ts'
import { define, type Slot, slot } from './definition.ts'

export {
  Failure,
  Lane,
  ModelCall,
  ModelCalled,
  Parcel,
  Reply,
  Route,
  ToolCall,
  Usage,
} from '../gen/trisoul/v1/model.ts'

export const callSlot = (id: string): Slot<'ModelCalled'> => slot('call', id, 'result')

export const modelEvents = {
  ModelCalled: define(ModelCalled, 'gateway', (data) => callSlot(data.id)),
}
