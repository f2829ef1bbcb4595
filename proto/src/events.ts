import { canvasEvents } from './canvas.ts'
import { checkpointEvents } from './checkpoint.ts'
import type { Definition } from './definition.ts'
import { guardEvents } from './guard.ts'
import { lifeEvents } from './life.ts'
import { memoryEvents } from './memory.ts'
import { modelEvents } from './model.ts'
import { COMPLETE_OLDER } from './older.ts'
import { prunerEvents } from './pruner.ts'
import { raceEvents } from './race.ts'
import { stepEvents } from './step.ts'
import { talkEvents } from './talk.ts'

const definitions = {
  ...talkEvents,
  ...stepEvents,
  ...raceEvents,
  ...guardEvents,
  ...checkpointEvents,
  ...prunerEvents,
  ...canvasEvents,
  ...memoryEvents,
  ...modelEvents,
  ...lifeEvents,
}

export type EventType = keyof typeof definitions
export type EventData<Type extends EventType> = ReturnType<(typeof definitions)[Type]['codec']['decode']>

export const events: { [Type in EventType]: Definition<EventData<Type>> } = definitions as never

/** Reads a stored event's content, whichever release wrote it. */
export function decodeEvent<Type extends EventType>(type: Type, bytes: Uint8Array): EventData<Type> {
  const data = events[type].codec.decode(bytes)
  const complete = (COMPLETE_OLDER as Partial<Record<EventType, (data: never) => void>>)[type]
  complete?.(data as never)
  return data
}

/** An event that is not in the log yet. */
export type Fact<Type extends EventType = EventType> = {
  [T in Type]: { type: T; conversation: string; data: EventData<T>; id: string; time: number; cause: string }
}[Type]

/** An event in the log. `seq` orders all events of all conversations. */
export type Event<Type extends EventType = EventType> = Fact<Type> & { seq: number }

/** Makes an event. Fields that are left out take protobuf's defaults. */
export function fact<Type extends EventType>(
  conversation: string,
  type: Type,
  data: Partial<EventData<Type>>,
  cause = '',
): Fact<Type> {
  const whole = events[type].codec.fromPartial(data as never)
  return { type, conversation, data: whole, id: crypto.randomUUID(), time: Date.now(), cause } as Fact<Type>
}
