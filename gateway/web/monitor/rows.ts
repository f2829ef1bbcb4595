// The rows that the Monitor reads from the memory service.
import type { StepLine } from '@trisoul/story'
import { useMemo } from 'react'
import type { Loaded } from '../client.ts'
import { useSession } from '../host.ts'
import { useRows } from '../live.ts'
import type { Word } from '../words/index.ts'

/** A step's line is sent again whenever it changes, and the latest holds. */
export function useSteps(conversation: string): Loaded<StepLine[]> {
  const { value: rows, ...failure } = useRows<StepLine>(conversation, 'steps')
  const value = useMemo(() => rows && [...new Map(rows.map((row) => [row.step, row])).values()], [rows])
  return { ...failure, value }
}

/** What to say while a conversation has no step. */
export function useNoSteps(conversation: string): Word {
  return useSession(conversation)?.running ? 'firstStep' : 'noSteps'
}
