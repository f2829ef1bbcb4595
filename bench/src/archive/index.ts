import { bash, call, createSandbox, moves } from '@trisoul/testkit'
import { type Measurement, measured, memoryOf, round, timed } from '../figures.ts'

const HALF = "yes 'a line of ordinary output, forty bytes.' | head -c 50000000"

/** Half goes to each stream, because DSH itself keeps 64 MiB of one at most. */
export async function measure(): Promise<Measurement> {
  await using box = await createSandbox()
  const chat = await (await box.startPage()).chat(box.project())
  box.model.script = moves([
    bash(`${HALF}; ${HALF} >&2; echo the needle >&2; seq 1 30000 >&2`),
    ({ result }) => call('obs_recall', { id: /obs_[\da-f]{16}/.exec(result)?.[0], pattern: 'needle' }),
  ])
  const ms = await timed(() => chat.say('Find the needle'))
  const [archived] = await box.events(chat.id, 'TextArchived')
  const found = box.model.requests.some(({ result }) => result.includes('matches=1'))
  const peak = memoryOf(await box.pid('pruner'), 'VmHWM')
  return measured([
    {
      'archived, MB': round((archived?.data.blob?.size ?? 0) / 1e6, 1),
      'needle found': found,
      'whole turn, s': round(ms / 1000, 1),
      "pruner's peak memory, MB": peak,
    },
  ])
}
