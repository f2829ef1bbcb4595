import { refold } from '@trisoul/runtime/audit'
import { appendSteps, createSandbox } from '@trisoul/testkit'
import { startPostgres } from '@trisoul/testkit/postgres'
import { type Measurement, measured, memoryOf, round, timed } from '../figures.ts'

const STEPS_EACH = 500

/** Rebuilds a log, and then one ten times as long, on each kind of database. */
export async function measure(): Promise<Measurement> {
  await using cleanup = new AsyncDisposableStack()
  const postgres = cleanup.adopt(await startPostgres(), ({ stop }) => stop())
  const rows = []
  for (const url of [postgres.url, undefined]) {
    await using box = await createSandbox()
    await box.start({ env: { TRISOUL_DATABASE_URL: url } })
    let written = 0
    for (const conversations of [4, 40]) {
      for (; written < conversations; written++) await appendSteps(box.bus, `c${written}`, 0, STEPS_EACH)
      await refold(box.bus, false)
      const ms = await timed(() => refold(box.bus, false))
      const events = await box.bus.log.lastSeq()
      rows.push({
        database: url ? 'Postgres' : 'embedded',
        events,
        'rebuild, s': round(ms / 1000, 1),
        'events a second': Math.round((1000 * events) / ms),
        "memory's peak, MB": memoryOf(await box.pid('memory'), 'VmHWM'),
      })
    }
  }
  return measured(rows)
}
