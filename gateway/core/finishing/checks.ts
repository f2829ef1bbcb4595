import {
  afterCall,
  beforeCall,
  type Check,
  inferredCheck,
  keyOf,
  leftFailing,
  mayChange,
  NO_PROGRESS,
  type Origin,
  type Outcome,
  type Progress,
} from '@trisoul/service-voter/policy'
import { namedCheck } from '@trisoul/settings'
import {
  type Call,
  checkIn,
  covers,
  keepingFailures,
  type Meaning,
  meaningOf,
  STRENGTH,
  scopeOf,
  toolsOf,
} from '@trisoul/tool-calls'
import { namingTests } from '@trisoul/verdict'
import { projectOf } from '@trisoul/workspace'
import type { Basics } from '../basics.ts'
import type { Conversation } from '../host.ts'
import { callsOf, resultsOf, textOf } from '../messages.ts'
import type { Place } from '../race/place.ts'
import { Durations } from './durations.ts'
import { newTurn, type TurnFacts } from './facts.ts'
import { checksFoundIn } from './project.ts'

export interface KnownCheck extends Check {
  origin: Origin
  /** The command as the user, the agent or the project has it. */
  label: string
  /** How long its last run took. Zero if it is quick, or not known. */
  lastMs: number
}

interface Watch {
  progress: Progress
  turn: TurnFacts
  /** The files that calls named, of which the latest say what language the work is in. */
  paths: string[]
}

const MAX_PATHS = 20

/** A named check may be any command, so a line that is just that counts too. */
function checksRunBy(meaning: Meaning, known: KnownCheck | undefined): { check: Check; whole: boolean }[] {
  const { tool, command, workdir } = meaning
  if (tool.does !== 'run' || command === undefined) return []
  if (known && keyOf(known) === keyOf({ command, workdir })) return [{ check: known, whole: true }]
  const found = checkIn(command)
  const whole = Boolean(found?.passesWithLine && found.failsWithLine) && !mayChange(meaning)
  return found ? [{ check: { command: found.command, workdir }, whole }] : []
}

type Parts = Pick<Basics, 'home' | 'host' | 'ledger' | 'settings' | 'overrides'>

/** Follows the tools that run, to know each conversation's check and whether it has passed since the last change. */
export class Checks {
  readonly #parts: Parts
  readonly #watches = new WeakMap<Conversation | Place, Watch>()
  readonly #durations: Durations

  constructor(parts: Parts) {
    this.#parts = parts
    this.#durations = new Durations(parts.home)
  }

  progress(conversation: Conversation): Progress {
    return this.#watch(conversation).progress
  }

  turn(conversation: Conversation): TurnFacts {
    return this.#watch(conversation).turn
  }

  known(conversation: Conversation): KnownCheck | undefined {
    const { host, settings, overrides } = this.#parts
    const named = overrides['check.command'] ?? namedCheck(settings(conversation.id), projectOf(conversation.workspace))
    if (named) return this.#described(conversation, { command: named }, 'named')
    if (host.blind) return undefined
    const inferred = inferredCheck(this.progress(conversation))
    const found = inferred?.scope.strength === STRENGTH.test ? undefined : this.#found(conversation)
    if (found) return this.#described(conversation, found, 'found')
    return inferred && this.#described(conversation, inferred, 'inferred')
  }

  /**
   * The checks that a final answer must face, widest first. Beside the known one, those are the project's own if the
   * agent ran only a part of it, and any that it left failing. One that the user named is all that they ask for.
   */
  toFinish(conversation: Conversation): KnownCheck[] {
    const main = this.known(conversation)
    if (!main || main.origin === 'named') return main ? [main] : []
    const scope = scopeOf(main.label, main.workdir)
    const found = main.origin === 'inferred' && this.#found(conversation)
    const isOpen = scope.selectors.length > 0 || this.turn(conversation).foundWentBack
    const wider =
      found && isOpen && !covers(scope, scopeOf(found.command)) ? [this.#described(conversation, found, 'found')] : []
    const failing = leftFailing(this.progress(conversation), main)
    return [...wider, main, ...failing.map((check) => this.#described(conversation, check, 'inferred'))]
  }

  turnStarted(conversation: Conversation): void {
    if (conversation.parent) return
    const watch = this.#watch(conversation)
    watch.turn.untilNextWrite.abort()
    // The user may have changed anything since the last turn.
    watch.progress = { ...watch.progress, changed: false, passed: [] }
    watch.turn = newTurn()
    this.#durations.refresh()
  }

  /** A tool begins to run. Returns how to say that it has ended. */
  running(conversation: Conversation, call: Call): (outcome: Outcome) => void {
    const watch = this.#watch(conversation)
    const { turn } = watch
    const meaning = meaningOf(call, toolsOf(this.#parts.host.name))
    const started = performance.now()
    const isFirst = turn.changes === 0
    watch.progress = beforeCall(watch.progress, meaning)
    watch.paths = [...watch.paths, ...meaning.paths].slice(-MAX_PATHS)
    if (mayChange(meaning)) {
      this.#found(conversation)
      turn.changes++
    }
    if (meaning.tool.does === 'run' && meaning.kind !== 'look') turn.commands++
    if (mayChange(meaning) || meaning.kind === 'check') {
      turn.untilNextWrite.abort()
      turn.untilNextWrite = new AbortController()
    }
    const known = meaning.command === undefined ? undefined : this.known(conversation)
    return (outcome) => {
      const progress = afterCall(watch.progress, meaning, outcome)
      // The check goes by the name that it had, whatever flags TriSoul has run it with.
      const ran = progress.ran.map((one) =>
        known && keyOf(one) === keyOf(known) ? { ...one, command: known.label } : one,
      )
      watch.progress = { ...progress, ran, ...(outcome.hearsay && { passed: [] }) }
      if (!outcome.ended || outcome.hearsay) return
      for (const { check, whole } of checksRunBy(meaning, known)) {
        const run = { ended: outcome.ended, whole }
        turn.latest.set(keyOf(check), run)
        if (isFirst && (whole || !mayChange(meaning)) && !turn.first.get(keyOf(check))?.whole)
          turn.first.set(keyOf(check), run)
        // After a change, a timeout may be that change's doing.
        if (isFirst || !outcome.timedOut) this.took(conversation, check, performance.now() - started)
      }
    }
  }

  /** A checkpoint has shown that a call changed files, as a script may do without its command line saying so. */
  changedBy(conversation: Conversation, call: Call): void {
    // What a check itself writes, such as a report, is not the turn's work.
    if (mayChange(meaningOf(call, toolsOf(this.#parts.host.name)))) this.changed(conversation)
  }

  changed(conversation: Conversation): void {
    const watch = this.#watch(conversation)
    watch.progress = { ...watch.progress, changed: true }
  }

  /** An attempt has landed. What it saw pass, it saw in its view. */
  adopt(conversation: Conversation, winner: Conversation): void {
    const won = this.#watch(winner)
    this.#watches.set(conversation, { ...won, progress: { ...won.progress, passed: [] } })
  }

  took(conversation: Conversation, check: Check, ms: number): void {
    this.#durations.note(projectOf(conversation.workspace), withNames(check), ms)
  }

  lastMs(conversation: Conversation, check: Check): number {
    return this.#durations.of(projectOf(conversation.workspace), withNames(check))
  }

  #described(conversation: Conversation, { command: label, workdir }: Check, origin: Origin): KnownCheck {
    const check = withNames({ command: origin === 'named' ? keepingFailures(label) : label, workdir })
    return { ...check, origin, label, lastMs: this.lastMs(conversation, check) }
  }

  #found(conversation: Conversation): Check | undefined {
    if (!this.#parts.settings(conversation.id)['trials.enabled']) return undefined
    const { turn, paths } = this.#watch(conversation)
    // A project that the turn has only just begun gets its check when it has one.
    if (!turn.found?.length) turn.found = checksFoundIn(conversation.workspace)
    const { found } = turn
    const specific = found.filter((check) => !check.covers.test(''))
    const fitting = paths.flatMap((path) => specific.find((check) => check.covers.test(path)) ?? [])
    return fitting.at(-1) ?? found[0]
  }

  /** A subagent works in its parent's workspace, so what it runs and changes counts for the parent. An attempt has its own. */
  #watch(conversation: Conversation): Watch {
    const { host, ledger } = this.#parts
    const root = host.conversation(ledger.rootOf(conversation.id)) ?? conversation
    const owner = conversation.attempt ?? root
    const watch = this.#watches.get(owner) ?? (conversation.attempt ? this.#forkOf(root) : this.#newWatch(root))
    this.#watches.set(owner, watch)
    return watch
  }

  #newWatch(conversation: Conversation): Watch {
    return { progress: this.#recall(conversation), turn: newTurn(), paths: [] }
  }

  /** Runs in views go by the state of the files, so the attempts share them. */
  #forkOf(parent: Conversation): Watch {
    const { progress, turn, paths } = this.#watch(parent)
    return { progress, turn: { ...newTurn(), inViews: turn.inViews, found: turn.found }, paths }
  }

  /** The checks of a conversation that an earlier process began. */
  #recall(conversation: Conversation): Progress {
    const messages = conversation.saidAfter(-1).map(({ message }) => message)
    const results = new Map(messages.flatMap(resultsOf).map((result) => [result.call, result]))
    const { ran } = messages.flatMap(callsOf).reduce((progress, call) => {
      const result = results.get(call.id)
      const meaning = meaningOf(call, toolsOf(this.#parts.host.name))
      return result ? afterCall(progress, meaning, { ...result, text: textOf(result.blocks) }) : progress
    }, NO_PROGRESS)
    return { ...NO_PROGRESS, ran }
  }
}

const withNames = ({ command, workdir }: Check): Check => ({ command: namingTests(command), workdir })
