import { execFileSync } from 'node:child_process'
import { hash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { logState, type StoredMessage, storedMessages } from '@trisoul/bus/operator'
import { Envelope, MessageLogged } from '@trisoul/proto'
import type { TaskResult } from '@trisoul/runtime/task'
import { bash, moves, ROOT, type Sandbox, sideCalls } from '@trisoul/testkit'

/** More than a segment holds, so that no segment has the same step twice, which would flatter its compression. */
const STEPS = 80
const READ_CHARS = 3000
const THOUGHT_CHARS = 300
export const MEMORY = 'The voter tallies ballots in tally.ts, and a tie goes by margins'

/** A conversation as the live stream stored it. */
export interface Sample {
  messages: StoredMessage[]
  conversation: string
  steps: number
  /** What it took there, where format 1 kept it for ever. */
  bytes: number
}

/** Stretches of this repository's own files, none of them twice. */
function stretchesOf(folder: string, ending: string, chars: number): string[] {
  const names = readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
  const own = names.filter((name) => name.endsWith(ending) && !name.includes('node_modules')).sort()
  const text = own.map((name) => readFileSync(join(ROOT, folder, name), 'utf8')).join('\n')
  return Array.from({ length: Math.floor(text.length / chars) }, (_, at) => text.slice(at * chars, (at + 1) * chars))
}

/** Runs one task through DSH in a new project. Each step reads other code, and each soul thinks something else about it. */
export async function workOnce(box: Sandbox): Promise<TaskResult & { cwd: string }> {
  const code = stretchesOf('services', '.ts', READ_CHARS).slice(0, STEPS)
  const thoughts = stretchesOf('docs', '.md', THOUGHT_CHARS)
  const cwd = box.project(Object.fromEntries(code.map((text, at) => [`part${at}.txt`, text])))
  execFileSync('git', ['init', '--quiet'], { cwd })
  const lenses = ['align', 'erudite', 'empiric']
  const steps = code.map((_, at) => ({ lens }: { lens: string }) => ({
    ...bash(`tr a a < part${at}.txt | tee seen.txt${at % 2 ? ` # ${lens}` : ''}`),
    text: thoughts[(3 * at + Math.max(0, lenses.indexOf(lens))) % thoughts.length],
  }))
  box.model.script = moves(steps, sideCalls)
  await box.json(['memory', 'add', MEMORY], { cwd })
  const run = await box.task('Find out how the voter tallies ballots', cwd)
  if (run.error) throw new Error(`The sample's task failed: ${run.error}`)
  return { ...run, cwd }
}

export async function recordSample(box: Sandbox): Promise<Sample & { cwd: string }> {
  const run = await workOnce(await box.start())
  await sleep(1000)
  const stored = await Array.fromAsync(storedMessages(box.bus))
  const { bytes, firstSeq } = await logState(box.bus)
  if (firstSeq > 1) throw new Error('The sample is too long: a part of it was compressed.')
  const messages: StoredMessage[] = []
  let blobBytes = 0
  for (const [subject, data] of stored.filter(([name]) => name.startsWith('trisoul.'))) {
    const envelope = Envelope.decode(data)
    const inline = (await box.bus.blobs.unpack(envelope.conversation, envelope.payload)) ?? new Uint8Array()
    blobBytes += envelope.payload?.blob?.size ?? 0
    messages.push([
      subject,
      Envelope.encode({ ...envelope, payload: { inline, blob: undefined }, imported: true }).finish(),
    ])
  }
  return { messages, conversation: run.conversation, steps: run.story.steps, bytes: bytes + blobBytes, cwd: run.cwd }
}

export const copyName = (number: number): string => `session-copy-${number}`

/** A word that only one output of one copy holds. */
export const revisionOf = (copy: number, output: number): string => hash('sha256', `${copy} ${output}`).slice(0, 12)

function outputIn({ type, payload }: Envelope): MessageLogged | undefined {
  const message = type === 'MessageLogged' && payload ? MessageLogged.decode(payload.inline) : undefined
  return message?.role === 'tool' ? message : undefined
}

/**
 * The sample with its memory, and then copies of its conversation with ids of their own. Each output begins with a word
 * of its own, since a real history never stops bringing new ones.
 */
export function* historyOf({ messages, conversation }: Sample, copies: number): Generator<StoredMessage> {
  const decoded = messages.map(([subject, bytes]) => {
    const envelope = Envelope.decode(bytes)
    return { subject, envelope, output: outputIn(envelope) }
  })
  for (let number = 0; number < copies; number++) {
    const name = copyName(number)
    let outputs = 0
    for (const { subject, envelope, output } of decoded) {
      const isOwn = envelope.conversation === conversation
      if (!isOwn && number > 0) continue
      const copy = { ...envelope, id: crypto.randomUUID(), conversation: isOwn ? name : envelope.conversation }
      if (output) {
        const text = `revision ${revisionOf(number, outputs++)}\n${output.text}`
        copy.payload = { inline: MessageLogged.encode({ ...output, text }).finish(), blob: undefined }
      }
      yield [subject.replace(conversation, name), Envelope.encode(copy).finish()]
    }
  }
}
