import type { Selection } from '@trisoul/proto'
import { and, type SQL, sql } from 'drizzle-orm'
import { conversations, projects, races, subagents } from './tables.ts'

/**
 * A query for (conversation, root, project): the user's conversation that each works for, and that one's project.
 * Older logs name a project only where memory was on, and otherwise the folder stands for it.
 */
export const PLACES = sql`
  select member.conversation, root.conversation as root,
    coalesce(nullif(root.project, ''), entered.project, root.cwd) as project
  from ${conversations} member
  left join (select subagent, min(conversation) as root from ${subagents} group by 1) started
    on started.subagent = member.conversation
  join ${conversations} root on root.conversation = coalesce(started.root, member.conversation)
  left join ${projects} entered on entered.conversation = root.conversation`

/** A query for the attempts of races, and the conversations that work for them. */
export const IN_RACES = sql`select conversation from ${conversations} where in_race`

/** Those of them that a lead on its own would not have had. */
export const RIVALS = sql`
  with recursive leads (conversation) as (
    select lead from ${races}
    union select member.conversation from ${conversations} member join leads on member.parent = leads.conversation)
  ${IN_RACES} except select conversation from leads`

/** Whether a row `it` is of the conversation and the project that are selected. */
export function inSelection({ conversation, project }: Selection): SQL {
  const family = sql`select ${conversation}::text union select subagent from ${subagents} where conversation = ${conversation}`
  const ofProject = sql`select conversation from (${PLACES}) places where project = ${project}`
  const condition = and(
    conversation ? sql`it.conversation = any(array(${family}))` : undefined,
    project ? sql`it.conversation in (${ofProject})` : undefined,
  )
  return condition ?? sql`true`
}
