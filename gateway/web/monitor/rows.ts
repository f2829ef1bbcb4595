// The rows that the Monitor reads from the memory service.
import type { Zones } from '@trisoul/proto'
import { useMemo } from 'react'
import type { Loaded } from '../client.ts'
import { useSession } from '../host.ts'
import { useRows } from '../live.ts'
import type { Word } from '../words/index.ts'

export interface StepRow {
  seq: number
  time: number
  step: string
  winner: number | null
  votes: string
  action?: string
}

export interface ContextRow extends Zones {
  seq: number
  tokens: number
}

export interface SurgeryRow {
  seq: number
  time: number
  surgery: string
  outcome: string
  tier: number
  before: number
  after: number
}

/** One row a step. A step that was given up, and then made as a plain call, has two in the table. */
export function useSteps(conversation: string): Loaded<StepRow[]> {
  const { value: rows, ...failure } = useRows<StepRow>(conversation, 'steps')
  const value = useMemo(() => rows && [...new Map(rows.map((row) => [row.step, row])).values()], [rows])
  return { ...failure, value }
}

/** What to say while a conversation has no step. */
export function useNoSteps(conversation: string): Word {
  return useSession(conversation)?.running ? 'firstStep' : 'noSteps'
}
