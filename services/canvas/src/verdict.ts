import { askModel, type Bus } from '@trisoul/bus'
import { because, type Phrase, phrase, worded } from '@trisoul/problems'
import { FOR_REWRITE, rangeOf, show } from '@trisoul/prompting'
import { canvasSlots, type Event, type Fact, fact, type Probe, type SurgeryOrdered } from '@trisoul/proto'
import { faultsOf, grade, questionsFor, readProbes } from './probes.ts'
import { ANSWER_SYSTEM, answerPrompt, PROBE_SYSTEM, probePrompt } from './prompts.ts'

const SAMPLE_CHARS = 20_000
const STRETCH_MESSAGES = 4
const REPLY_TOKENS = 800

type Proposed = Event<'RewriteProposed'>

/** Stretches from all through what is cut, since reading the whole again would double the cost of a surgery. */
function sampleOf({ entries, spans }: SurgeryOrdered): string {
  const cut = new Set(spans.flatMap((span) => span.entries))
  const texts = entries.filter(({ entry }) => cut.has(entry)).map((entry) => show(entry, FOR_REWRITE))
  const stride = Math.ceil(texts.join('').length / SAMPLE_CHARS)
  const stretchFromEnd = (at: number): number => Math.floor((texts.length - 1 - at) / STRETCH_MESSAGES)
  return texts.filter((_, at) => stretchFromEnd(at) % stride === 0).join('\n')
}

/** How an account answers its questions, or why it cannot be asked any. */
async function probe(
  { conversation, data }: Proposed,
  order: SurgeryOrdered,
  bus: Bus,
): Promise<{ probes: Probe[] } | { untestable: Phrase }> {
  const { surgery, attempt, accounts } = data
  async function ask(name: string, purpose: string, system: string, prompt: string): Promise<string> {
    const call = { id: `${surgery}-${name}`, purpose, system, prompt, route: order.route, maxTokens: REPLY_TOKENS }
    return (await askModel(bus, order.gateway, conversation, call)) ?? ''
  }

  const sample = sampleOf(order)
  const usersWords = rangeOf(order).flatMap(({ role, text }) => (role === 'user' ? text : []))
  // This call has one id for both attempts, so it is paid for once and gives both the same list.
  const written = await ask('probe', 'probe', PROBE_SYSTEM, probePrompt(sample))
  const all = readProbes(written, sample, usersWords.join('\n'))
  if (all.length === 0) return { untestable: phrase('surgery.noQuestion') }

  const rejection = await bus.log.get(conversation, canvasSlots.rejection(surgery, attempt - 1))
  const questions = questionsFor(attempt, all, rejection?.data.probes ?? [])
  const account = accounts.join('\n')
  const asked = questions.map(({ question }) => question)
  const reply = await ask(`answer-${attempt}`, 'answer', ANSWER_SYSTEM, answerPrompt(account, asked))
  const probes = grade(questions, reply, account)
  return probes ? { probes } : { untestable: phrase('surgery.noAnswers') }
}

async function factsFor(event: Proposed, order: SurgeryOrdered, bus: Bus): Promise<Fact[]> {
  const { conversation, data, id } = event
  const { surgery, attempt, tier, edits, accounts } = data
  const abandoned = (why: Phrase): Fact => fact(conversation, 'SurgeryAbandoned', { surgery, ...because(why) }, id)
  const hasAccount = tier === 2 && accounts.every((account) => account.trim())
  const tested = hasAccount ? await probe(event, order, bus) : { probes: [] }
  if ('untestable' in tested) return [abandoned(tested.untestable)]
  const { probes } = tested
  const missed = probes.filter(({ passed }) => !passed).map(({ question }) => phrase('rewrite.question', { question }))
  const faults = [...faultsOf(order, data), ...missed]
  if (faults.length === 0) return [fact(conversation, 'RewriteAccepted', { surgery, attempt, tier, edits, probes }, id)]
  const rejected = fact(
    conversation,
    'RewriteRejected',
    { surgery, attempt, faults: faults.map(worded), why: faults, probes },
    id,
  )
  return attempt === 1 ? [rejected] : [rejected, abandoned(phrase('surgery.failedTwice'))]
}

/** Tests a rewrite, and accepts or rejects it. */
export async function judgeRewrite(event: Proposed, bus: Bus): Promise<void> {
  const { conversation, data } = event
  const order = await bus.log.get(conversation, canvasSlots.order(data.surgery))
  if (!order || (await bus.log.get(conversation, canvasSlots.verdict(data.surgery)))) return
  for (const next of await factsFor(event, order.data, bus)) await bus.log.append(next)
}
