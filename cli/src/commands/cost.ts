import { callRpc } from '@trisoul/bus/rpc'
import { type CostGroup, ProjectionServiceService, Spent } from '@trisoul/proto'
import { tokens } from '@trisoul/story/bill'
import { askAbout, costText, FOLD_MS, type SelectionOptions, tellOfUnpriced } from '../conversations/figures.ts'
import { oneLine, print, printJson, table, tell } from '../output.ts'

const KEY_CHARS = 4096

function rowOf(name: string, spent: Spent = Spent.create()): string[] {
  const input = spent.inputTokens + spent.cachedTokens
  const cached = `${Math.round((100 * spent.cachedTokens) / Math.max(1, input))}%`
  return [name, String(spent.calls), tokens(input), cached, tokens(spent.outputTokens), costText(spent)]
}

export async function cost({ by, ...options }: SelectionOptions & { by: CostGroup }): Promise<void> {
  const { timeZone = '' } = Intl.DateTimeFormat().resolvedOptions()
  const { total = Spent.create(), rows } = await askAbout(options, (bus, selection) =>
    callRpc(bus, 'memory', ProjectionServiceService.cost, { selection, by, timeZone }, FOLD_MS),
  )
  if (options.json) return printJson({ ...total, by, rows: rows.map(({ key, spent }) => ({ key, ...spent })) })
  if (rows.length === 0) return tell('No model was called.')
  const lines = rows.map(({ key, spent }) => rowOf(oneLine(key, KEY_CHARS) || '(none)', spent))
  print(table([[by, 'calls', 'tokens in', 'cached', 'out', 'cost'], ...lines, rowOf('total', total)]))
  tellOfUnpriced(total)
}
