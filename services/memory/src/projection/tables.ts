// The tables hold only what is asked across conversations, so that they stay a fraction of the log's size. One
// conversation's steps are read from the log. No table holds the text of a message, a command or a memory.
import { bigint, boolean, customType, index, integer, pgSchema, primaryKey, smallint, text } from 'drizzle-orm/pg-core'

const schema = pgSchema('trisoul')
const big = () => bigint({ mode: 'number' }).notNull()
const whole = () => integer().notNull()
const word = () => text().notNull()
const bytes = customType<{ data: Uint8Array }>({ dataType: () => 'bytea' })
const event = () => ({ seq: big().primaryKey(), conversation: word(), time: big() })

/** `event` is the id of event `seq`, by which the log that was folded is known again. */
export const checkpoint = schema.table('checkpoint', { id: whole().primaryKey(), seq: big(), event: text() })

export const conversations = schema.table(
  'conversations',
  {
    ...event(),
    cwd: word(),
    parent: word(),
    project: word(),
    host: word(),
    in_race: boolean().notNull().default(false),
  },
  (own) => [index('conversations_conversation').on(own.conversation)],
)
export const subagents = schema.table('subagents', { ...event(), subagent: word() }, (own) => [
  index('subagents_conversation').on(own.conversation),
])
export const projects = schema.table('projects', { ...event(), project: word() }, (own) => [
  index('projects_conversation').on(own.conversation),
  // A b-tree refuses a long path.
  index('projects_project').using('hash', own.project),
])
/** Where the user spoke. The first such message gives a conversation its title. */
export const prompts = schema.table('prompts', { ...event(), entry: big() }, (own) => [
  index('prompts_conversation').on(own.conversation, own.seq),
])

/** `lead` is the conversation of the lead's attempt. */
export const races = schema.table('races', { ...event(), lead: word() })

/** Each row of these is made from one event, whose `seq` it carries, and is never changed. */
export const EVENT_TABLES = { conversations, subagents, projects, prompts, races }
export type EventTableName = keyof typeof EVENT_TABLES

/** Some messages of one conversation, from event `seq` to event `last`. See `message-group.ts`. */
const groupColumns = () => ({
  seq: big().primaryKey(),
  last: big(),
  conversation: word(),
  size: whole(),
  /** The messages' event ids, and as JSON what else is known of each. */
  events: text().array().notNull(),
  messages: word(),
  /** The checksums in ascending order, and where the holders of each start. One more start ends the last. */
  terms: integer().array().notNull(),
  starts: smallint().array().notNull(),
  /** A message's place in the group, once for each time that it holds the term. */
  holders: bytes().notNull(),
})
export const groups = schema.table('sheaves', groupColumns(), (own) => [
  index('sheaves_conversation').on(own.conversation),
  index('sheaves_last').on(own.last),
  index('sheaves_terms').using('gin', own.terms),
])
/** The latest messages, until there are enough for a group. They are few, and a search reads them all. */
export const loose = schema.table('loose', groupColumns())

export type GroupTable = typeof groups | typeof loose

/** A running total, for the quarter of an hour that begins at `slot`. Its events lie from `first` to `last`. */
const running = () => ({ conversation: word(), slot: big(), first: big(), last: big() })
export const callTotals = schema.table(
  'call_totals',
  {
    ...running(),
    route: word(),
    purpose: word(),
    /** A lone soul would not have made these calls. */
    extra: boolean().notNull(),
    calls: big(),
    input: big(),
    cached: big(),
    output: big(),
    /** Billionths of a dollar, so that sums are the same in any order. Only calls with a known price add to it. */
    nanos: big(),
    unpriced: big(),
    estimated: big(),
  },
  (own) => [
    primaryKey({ columns: [own.conversation, own.slot, own.route, own.purpose, own.extra] }),
    index('call_totals_slot').on(own.slot),
  ],
)
/** `name` says what was counted, and `latest` when it last happened. */
export const countTotals = schema.table(
  'count_totals',
  { ...running(), name: word(), times: big(), tokens: big(), latest: big() },
  (own) => [primaryKey({ columns: [own.conversation, own.slot, own.name] }), index('count_totals_slot').on(own.slot)],
)

/** Every table that is folded from the log. Each has a column `conversation`. */
export const FOLDED = [...Object.values(EVENT_TABLES), groups, loose, callTotals, countTotals]
