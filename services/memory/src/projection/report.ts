import type { Log } from '@trisoul/bus'
import { type ReportResponse, type Selection, Spent } from '@trisoul/proto'
import { type Count, named, SETTLED, SURGERY_CALLS, savingsOf } from '@trisoul/story'
import { type SQL, sql } from 'drizzle-orm'
import { spentBy, sumSpent } from './cost.ts'
import type { Db } from './database.ts'
import { IN_RACES, RIVALS } from './selection.ts'
import { conversations } from './tables.ts'
import { selected, total } from './totals.ts'

/** An attempt's steps are left out. The winner's are counted as its parent's, when it lands. */
function countsIn(db: Db, counts: SQL): Promise<Count[]> {
  return db
    .select({ name: sql<string>`name`, times: total(sql`times`), tokens: total(sql`tokens`) })
    .from(counts)
    .where(sql`not (starts_with(name, ${SETTLED}) and conversation in (${IN_RACES}))`)
    .groupBy(sql`name`)
    .orderBy(sql`name`)
}

async function surgeryTokensIn(db: Db, calls: SQL): Promise<number> {
  const [operating] = await db
    .select({ tokens: total(sql`input + output`) })
    .from(calls)
    .where(sql`purpose in ${SURGERY_CALLS}`)
  return operating?.tokens ?? 0
}

/** How many of the user's conversations did something. */
async function activeIn(db: Db, counts: SQL): Promise<number> {
  const [active] = await db
    .select({ count: sql`count(*)`.mapWith(Number) })
    .from(conversations)
    .where(sql`parent = '' and conversation in (select conversation from ${counts})`)
  return active?.count ?? 0
}

export async function report(db: Db, log: Log, selection: Selection): Promise<ReportResponse> {
  const totals = await selected(db, log, selection)
  const counts = await countsIn(db, totals.counts)
  const timesOf = (name: string): number => counts.find((count) => count.name === name)?.times ?? 0
  const settled = named(SETTLED, counts).map(({ name, times }) => ({ basis: name, steps: times }))
  const spending = await spentBy(db, sql`extra or conversation in (${RIVALS})`, totals.calls)
  return {
    conversations: await activeIn(db, totals.counts),
    steps: settled.reduce((sum, { steps }) => sum + steps, 0),
    settled: settled.sort((a, b) => b.steps - a.steps),
    overruledByTrial: timesOf('overruledByTrial'),
    overruledByVote: timesOf('overruledByVote'),
    leadReplaced: timesOf('leadReplaced'),
    failingEdits: timesOf('failingEdits'),
    leadFailingEdits: timesOf('leadFailingEdits'),
    reopened: timesOf('reopened'),
    races: timesOf('races'),
    racesWonByOthers: timesOf('racesWonByOthers'),
    falseFinishes: timesOf('falseFinishes'),
    // `since` can fall between a question and its answer.
    commandsStopped: Math.max(0, timesOf('held') - timesOf('approved')),
    savings: savingsOf(counts, await surgeryTokensIn(db, totals.calls)),
    total: sumSpent(spending.map(({ spent }) => spent)),
    extra: spending.find(({ key }) => key === 'true')?.spent ?? Spent.create(),
  }
}
