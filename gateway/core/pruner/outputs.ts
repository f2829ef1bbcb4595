import { randomBytes } from 'node:crypto'
import { archiveText, QuotaFull } from '@trisoul/archive'
import type { Content } from '@trisoul/bus'
import { messageOf, type Phrase, phrase } from '@trisoul/problems'
import { estimateTokens } from '@trisoul/prompting'
import { fact, reducedSlot, type ToolCall } from '@trisoul/proto'
import { kindOf, MAX_OUTPUT_BYTES, mayReduce, type OutputKind } from '@trisoul/service-pruner/policy'
import { routeOf } from '@trisoul/settings'
import { meaningOf, toolsOf } from '@trisoul/tool-calls'
import type { Basics } from '../basics.ts'

type Parts = Pick<Basics, 'id' | 'host' | 'settings' | 'features' | 'link' | 'journal' | 'masks'>

const WAIT_MS = 60_000
const WARN_SHARE = 0.8
const CROWDED = phrase('archives.crowded', { fix: phrase('fix.prune') })
const FULL = phrase('output.noRoom', { fix: phrase('fix.prune') })

const notShortened = (why: Phrase): Phrase => phrase('output.whole', { why })

/** All that a tool printed, which may be more than the host would show. */
export interface Output {
  content: Content
  bytes: number
  /** The host did not keep all of it, so `content` is only its end. */
  partial?: boolean
  /** What the host appends to it, which must reach the model whatever becomes of the rest. */
  trailer: string
  exitCode: number | undefined
  failed: boolean
}

export interface ToolResult {
  conversation: string
  call: Omit<ToolCall, 'problem'>
  /** What the output is, where its call does not say. */
  kind?: OutputKind
  /** What the model would get without TriSoul, and the length to which the host would then cut it. */
  shown: string
  hostLimitChars: number
  whole(): Output
  signal: AbortSignal
}

/** The text with the host's trailer at its very end, and only there. */
function endingWith(text: string, trailer: string): string {
  const at = text.lastIndexOf(trailer)
  return (at < 0 ? text : text.slice(0, at) + text.slice(at + trailer.length)) + trailer
}

async function reduce(gateway: Parts, result: ToolResult): Promise<string | undefined> {
  const { link, journal, features, host } = gateway
  const { conversation, call, shown } = result
  const settings = gateway.settings(conversation)
  const { tool, command = '' } = meaningOf(call, toolsOf(host.name))
  const ran = tool.does === 'run' ? command : ''
  const shownBytes = Buffer.byteLength(shown)
  const kind = result.kind ?? kindOf(tool, ran, shownBytes)
  const pack = settings['savings.pack'] && features.has('pack')
  const receipt = settings['savings.receipts'] && features.has('receipts') && kind === 'check'
  if (!kind || !mayReduce(shownBytes, { pack, receipt })) return undefined

  const output = result.whole()
  const missing = await link.missing(['pruner'])
  journal.notice(conversation, 'pruner', missing && notShortened(phrase('why.down', { what: missing })))
  const bus = link.bus
  if (missing || !bus || output.bytes > MAX_OUTPUT_BYTES) return undefined

  const quota = settings['archives.quotaGb'] * 1e9
  // What the host showed is masked already, but the rest of a long output comes straight from its file.
  const masker = gateway.masks.of(conversation)
  const content: Content = () => masker.maskStream(output.content())
  const { handle, blob } = await archiveText(bus, conversation, content, call.name, quota)
  const crowded = (await bus.blobs.storedBytes()) > quota * WARN_SHARE
  journal.notice(conversation, 'archives', crowded ? CROWDED : undefined)

  const id = randomBytes(8).toString('hex')
  const { exitCode, failed, trailer, partial } = output
  const captured = fact(conversation, 'OutputCaptured', {
    id,
    gateway: gateway.id,
    tool: call.name,
    command: ran,
    kind,
    exitCode,
    failed,
    partial,
    handle,
    blob,
    shownBytes,
    pack,
    receipt,
    route: routeOf(settings['models.side']),
    deadline: Date.now() + WAIT_MS,
  })
  const answer = await link.answer({
    conversation,
    slot: reducedSlot(id),
    services: ['pruner'],
    signal: AbortSignal.any([result.signal, AbortSignal.timeout(WAIT_MS)]),
    send: ({ log }) => log.append(captured),
  })
  if (!answer?.data.mechanism) return undefined

  const text = endingWith(answer.data.text, trailer)
  const saved = {
    id,
    mechanism: answer.data.mechanism,
    tokensBefore: estimateTokens(shown.slice(0, result.hostLimitChars)),
    tokensAfter: estimateTokens(text),
    call: call.id,
    tool: call.name,
    handle,
  }
  void journal.record(fact(conversation, 'TokensSaved', saved, answer.id))
  return text
}

/** Archives a long result, and returns what the pruner makes of it. Undefined if it is to stay as it is. */
export async function reduced(gateway: Parts, result: ToolResult): Promise<string | undefined> {
  try {
    return await reduce(gateway, result)
  } catch (error) {
    const unarchived = notShortened(phrase('why.unarchived', { message: messageOf(error) }))
    gateway.journal.notice(result.conversation, 'archives', error instanceof QuotaFull ? FULL : unarchived)
    return undefined
  }
}
