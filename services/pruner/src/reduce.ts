import { type Bus, unlessGone } from '@trisoul/bus'
import { eachLine, readLog } from '@trisoul/prompting'
import { type BlobRef, type Event, fact, type OutputReduced } from '@trisoul/proto'
import { holdsSecret } from '@trisoul/redact'
import { Pack, packSizeOf } from './pack.ts'
import { PACK_BYTES } from './policy.ts'
import { packOpening, RECEIPT_SYSTEM, receiptPrompt } from './prompts.ts'
import { isWorthIt, modelReceiptOf, RECEIPT_CHARS, receiptOf } from './receipt.ts'

const MAX_REPLY_TOKENS = 1200
const MODEL_MS = 20_000

type Captured = Event<'OutputCaptured'>
type Reduced = Partial<OutputReduced> & { text: string }

/** Asks the side model which lines of a log matter. */
async function ask(event: Captured, log: string, bus: Bus): Promise<{ reply: string } | { declined: string }> {
  const { conversation, data, id } = event
  if (holdsSecret(log) || holdsSecret(data.command)) return { declined: 'The log seems to hold a secret.' }
  const call = {
    id: `${data.id}-receipt`,
    purpose: 'receipt',
    system: RECEIPT_SYSTEM,
    prompt: receiptPrompt(data.command, data.exitCode, log),
    route: data.route,
    thinkingOff: true,
    maxTokens: MAX_REPLY_TOKENS,
  }
  const called = await bus.gateways
    .call(data.gateway, conversation, call, AbortSignal.timeout(MODEL_MS))
    .catch(unlessGone)
  const { inputTokens = 0, cachedTokens = 0, outputTokens = 0 } = called?.usage ?? {}
  const spent = {
    id: data.id,
    mechanism: 'side-call',
    tokensAfter: inputTokens + cachedTokens + outputTokens,
    tool: data.tool,
    handle: data.handle,
  }
  if (spent.tokensAfter > 0) await bus.log.append(fact(conversation, 'TokensSaved', spent, id))
  return called?.reply ? { reply: called.reply.text } : { declined: 'The model gave no answer.' }
}

async function receipt(event: Captured, blob: BlobRef, bus: Bus): Promise<Reduced> {
  const { conversation, data } = event
  const reading = await readLog(() => bus.blobs.read(conversation, blob), RECEIPT_CHARS)
  const { text, body, needsModel } = receiptOf(data, reading)
  const byCode = { mechanism: 'receipt', text, readers: reading.tools }
  if (!needsModel) return byCode
  const answer = await ask(event, body, bus)
  const picked = 'reply' in answer ? modelReceiptOf(data, reading, body, answer.reply) : answer
  return 'text' in picked ? { ...byCode, ...picked, readers: [...reading.tools, 'model'] } : { ...byCode, ...picked }
}

async function pack({ conversation, data }: Captured, blob: BlobRef, bus: Bus): Promise<Reduced> {
  const packed = new Pack(packSizeOf(data.kind))
  await eachLine(bus.blobs.read(conversation, blob), (line) => packed.hear(line))
  return { mechanism: 'pack', text: `${packOpening(data, packed.lines)}\n${packed.text()}` }
}

/**
 * Decides what the model sees of a long output. A check's log that a receipt would not shorten is all news, so it stays
 * as it is, and is not packed.
 */
export async function reduce(event: Captured, bus: Bus): Promise<Partial<OutputReduced>> {
  const { blob, deadline, shownBytes, ...wanted } = event.data
  if (!blob || Date.now() > deadline) return {}
  if (wanted.receipt) {
    const reduced = await receipt(event, blob, bus)
    return isWorthIt(reduced.text, shownBytes) ? reduced : { declined: 'The receipt is not smaller.' }
  }
  if (!wanted.pack || blob.size <= PACK_BYTES) return {}
  const reduced = await pack(event, blob, bus)
  return isWorthIt(reduced.text, shownBytes) ? reduced : {}
}
