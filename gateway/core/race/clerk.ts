// Gets the evidence for a race's choice, and puts it in the log.
import { phrase } from '@trisoul/problems'
import { CrossTested, fact, ModelCall, type RaceBallotCast } from '@trisoul/proto'
import { type Entrant, type RaceClerk, raceBallotPrompt, readBallot } from '@trisoul/service-voter/policy'
import { failingIn } from '@trisoul/verdict'
import { patchOf } from '@trisoul/workspace/attempts'
import { shownNames } from '../finishing/standing.ts'
import type { Gateway } from '../gateway.ts'
import { isModels, textOf } from '../messages.ts'
import { type Files, runInView } from '../trials/run.ts'
import type { Forking } from './attempt.ts'
import { type Arrived, testsIn } from './runner.ts'

/** Another's tests may hang on this code, and nobody should wait long to learn that. */
const LEAST_CROSS_TEST_MS = 20_000

function testFilesOf({ left, review }: Arrived): Files {
  const tests = testsIn(left.changes, review?.check.command ?? '')
  return new Map(
    tests.flatMap(({ path, after }) => (typeof after === 'object' && 'content' in after ? [[path, after]] : [])),
  )
}

export class LiveClerk implements RaceClerk {
  readonly #gateway: Gateway
  readonly #forking: Forking
  readonly #race: string
  readonly #arrived: Arrived[]
  readonly #crossTests: CrossTested[] = []

  constructor(gateway: Gateway, forking: Forking, race: string, arrived: Arrived[]) {
    this.#gateway = gateway
    this.#forking = forking
    this.#race = race
    this.#arrived = arrived
  }

  async crossTest(testsOf: string, codeOf: string): Promise<CrossTested | undefined> {
    const { conversation, signal } = this.#forking
    const [author, other] = [this.#named(testsOf), this.#named(codeOf)]
    if (!author.review) return undefined
    const { check, standing } = author.review
    const timeoutMs = Math.max(LEAST_CROSS_TEST_MS, 3 * this.#gateway.checks.lastMs(conversation, check))
    const order = { check, files: testFilesOf(author), signal, timeoutMs }
    const ran = await runInView(this.#gateway, other.attempt.conversation, order)
    const run = 'run' in ran && ran.run.verdict !== 'unknown' ? ran.run : undefined
    const names = run ? shownNames(this.#gateway, conversation, failingIn(run)) : []
    const failsAtHome = new Set([...standing.broken, ...standing.stillFailing])
    // A check whose output names no test has only its exit code to tell.
    const failsUnnamed = run?.verdict === 'fails' && names.length === 0 && standing.verdict === 'passes'
    const failing = failsUnnamed ? [check.label] : names.filter((name) => !failsAtHome.has(name))
    const tested = CrossTested.create({ race: this.#race, testsOf, codeOf, telling: run !== undefined, failing })
    this.#crossTests.push(tested)
    void this.#gateway.journal.record(fact(conversation.id, 'CrossTested', tested))
    return tested
  }

  async pick(first: string, second: string): Promise<string> {
    const { journal } = this.#gateway
    const ballot = { race: this.#race, first, second, ...(await this.#ask(first, second)) }
    void journal.record(fact(this.#forking.conversation.id, 'RaceBallotCast', ballot))
    return ballot.pick ?? ''
  }

  #named(lens: string): Arrived {
    return this.#arrived.find((one) => one.lens === lens) as Arrived
  }

  #entrant(lens: string): Entrant {
    const { arrival, left, attempt } = this.#named(lens)
    const { id } = this.#forking.conversation
    const answer = attempt.conversation.inView().findLast(isModels)
    return {
      arrival,
      diff: this.#gateway.masks
        .of(id)
        .maskDiff(Buffer.from(patchOf(left.changes)))
        .toString(),
      answer: textOf(answer?.blocks ?? []),
      crossTests: this.#crossTests.filter(({ codeOf }) => codeOf === lens),
    }
  }

  /** The judge reads the lead's lane as it was at the fork, which is cached, and holds no word of any attempt. */
  async #ask(first: string, second: string): Promise<Partial<RaceBallotCast>> {
    const { conversation, request, signal } = this.#forking
    const pair: [Entrant, Entrant] = [this.#entrant(first), this.#entrant(second)]
    for (const again of [false, true]) {
      const call = ModelCall.fromPartial({
        id: `${this.#race}-ballot-${first}-${second}${again ? '-again' : ''}`,
        purpose: 'ballot',
        step: this.#race,
        context: { $case: 'lane', value: {} },
        prompt: raceBallotPrompt(pair, this.#forking.saidSince(), again),
      })
      const { reply, failure } = await this.#gateway.modelCalls.extend(conversation.id, request, call, signal)
      if (!reply) return { why: failure?.message ?? '' }
      const choice = readBallot(reply.text, { soul: 0, first: 0, second: 1 })
      if (choice) return { pick: choice.pick === 0 ? first : second, difference: choice.difference }
    }
    return { why: phrase('ballot.noPick') }
  }
}
