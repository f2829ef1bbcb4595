import type { Condenser, Role } from './condenser.ts'
import type { Format } from './formats.ts'
import type { Line } from './lines.ts'
import { EXCEPTION, FRAME_NAME, isForeignFrame, looksLikeError, placeIn } from './signs.ts'
import { MAX_FAILURES, type Survey } from './survey.ts'

const MAX_COUNTS = 200
const MAX_TITLE_LINES = 8
/** How many lines of a failure's message, and how many of its places, go before other output. */
const MESSAGE_LINES = 6
const PLACE_LINES = 8
/** A compiler says the same of many places. After this many, the place is all that is new. */
const SAME_MESSAGE = 2
/** A shorter line may well mean something new each time, as a printed number does. */
const REPEAT_CHARS = 30
const MAX_SEEN = 5000
/** DSH puts this between a command's two streams. */
const STDERR = '[stderr]'

export interface Failure {
  /** The line that names it, as the log has it. */
  title: string
  /** `file:line` in the project's own code, nearest to where it was raised. */
  location?: string
  /** The first line that says what went wrong, if the title does not. */
  message?: string
}

/** Hears a line as its tool wrote it, with the failure that it is part of. */
export type LineListener = (role: Role, text: string, failure: Failure | undefined) => void

export interface ReaderOptions {
  listener?: LineListener
  /** Takes all for noise but the failures, what their tests printed, and the counts. */
  onlyFailures?: boolean
}

/** A failure or a warning whose lines are being read. */
interface Block {
  format: Format
  /** Unset for a warning. */
  failure?: Failure
  /** The role of its first line. */
  role: Role
  /** How many more lines its title may take. */
  titleLines: number
  messages: number
  places: number
  /** Whether a stack trace has come. */
  traced?: boolean
  /** Its first line, while the block has said nothing new but its place. */
  folded?: { line: Line; place: string; message: string }
}

/** Lines of a failure that do not say what went wrong. */
const NO_MESSAGE = /^\s*(?:>|at |❯ |--> |\d+ +\||location: |error: \|-$|thread '.*:$|goroutine \d)/

const blockOf = (format: Format, failure?: Failure): Block => ({
  format,
  failure,
  role: 'title',
  titleLines: 0,
  messages: 0,
  places: 0,
})

/** Whether a line is the first that is no part of a block. */
function ends({ format, titleLines, traced }: Block, text: string): boolean {
  if (text === STDERR) return true
  if (titleLines > 0 || (format.endsWithTrace && !traced)) return false
  return Boolean(format.closes?.test(text)) && !isForeignFrame(text)
}

/** A banner such as `===== 5 failed =====`, with less of its rule. */
const unruled = (line: Line): Line => ({ ...line, text: line.text.replace(/^([-=_]{3})[-=_]+( .* )[-=_]+$/, '$1$2$1') })

const indentOf = (text: string): number => text.length - text.trimStart().length

/** The second pass over a log. It gives each line a role, and a line that it does not know is the program's output. */
export class LogReader {
  /** The tools that reported something. */
  readonly tools = new Set<string>()
  readonly counts: string[] = []
  readonly #failures: Failure[] = []
  readonly #mentions: Failure[] = []
  readonly #exceptions: Failure[] = []
  readonly #survey: Survey
  readonly #formats: Format[]
  readonly #out: Condenser
  readonly #options: ReaderOptions
  /** The formats whose `opensAfter` has come. */
  readonly #ready = new Set<Format>()
  /** What a failing test has said before its verdict, by its name. */
  readonly #running = new Map<string, Failure>()
  readonly #seen = new Map<string, number>()
  #block: Block | undefined
  #printsUntil: RegExp | undefined
  #file: string | undefined
  #inRecap = false
  /** Waits for the next line, and shares its fate. */
  #heading: Line | undefined
  /** Indented lines, which were the names of suites if a passing test comes next. */
  #suites: { line: Line; indent: number }[] = []
  /** The indent of the last line, if that was a foreign frame. Its source may follow. */
  #frameIndent: number | undefined

  constructor(survey: Survey, out: Condenser, options: ReaderOptions = {}) {
    this.#survey = survey
    this.#formats = survey.formats
    this.#out = out
    this.#options = options
  }

  /** The failures reported in full. Without any, those that were only named, and then uncaught exceptions. */
  get failures(): Failure[] {
    const found = [this.#failures, this.#mentions, this.counts.length > 0 ? [] : this.#exceptions]
    const best = found.find((list) => list.length > 0) ?? []
    return [...new Map(best.map((failure) => [JSON.stringify(failure), failure])).values()]
  }

  hear(line: Line): void {
    if (line.erased) this.#out.add('progress', line)
    else this.#read(line, this.#survey.bare(line.text))
  }

  end(): void {
    this.#close()
    this.#settleSuites(0)
    if (this.#heading) this.#out.add('output', this.#heading)
  }

  #read(line: Line, text: string): void {
    if (this.#printsUntil?.test(text)) this.#printsUntil = undefined
    if (this.#block && ends(this.#block, text)) this.#close()
    if (this.#block && /^\s+at /.test(text)) this.#block.traced = true
    if (text === '') this.#blank(line)
    else if (this.#printsUntil) this.#emit(isForeignFrame(text) ? 'frame' : this.#outputRole(text), line)
    else if (this.#reports(line, text) || this.#inForeignFrame(line, text)) return
    else if (this.#block) this.#follow(this.#block, line, text)
    else this.#between(line, text)
  }

  #blank(line: Line): void {
    this.#settleSuites(0)
    this.#out.add('blank', line)
  }

  /** Takes a line of counts, or the first line of a failure or a warning. */
  #reports(line: Line, text: string): boolean {
    for (const format of this.#formats) {
      if (format.opensAfter?.test(text)) this.#ready.add(format)
      if (format.recap?.test(text)) this.#inRecap = true
      const mayOpen = !format.opensAfter || this.#ready.has(format)
      if (format.counts?.test(text)) this.#count(line, text)
      else if (mayOpen && format.opens?.test(text)) this.#open(format, line, text, true)
      else if (format.warns?.test(text)) this.#open(format, line, text, false)
      else continue
      this.tools.add(format.name)
      this.#frameIndent = undefined
      return true
    }
    return false
  }

  #count(line: Line, text: string): void {
    this.#close()
    this.#inRecap = false
    if (this.counts.push(text.replace(/^[= ]+| =+$/g, '')) > MAX_COUNTS) this.counts.shift()
    this.#emit('count', unruled(line))
  }

  #open(format: Format, line: Line, text: string, failed: boolean): void {
    this.#close()
    const file = format.file && this.#file
    const [, at, said] = format.diagnostic?.exec(text) ?? []
    const place = file ? `${file}:${at}` : at
    const message = said?.replace(/ {2,}/g, '  ')
    const title = file
      ? `${place} ${message}`
      : text.replace(/^_+ | _+$| \([\d.]+m?s\)$| -+ Time elapsed: .*/g, '').trim()
    const common = this.#sight(`said ${message ?? title}`) >= SAME_MESSAGE
    const warningRole = common ? 'sameWarning' : 'warning'
    const earlier = this.#running.get(format.subject?.exec(text)?.[1] ?? '')
    const block: Block = {
      ...blockOf(format, failed ? { location: placeIn(title), ...earlier, title } : undefined),
      role: failed ? 'title' : warningRole,
      titleLines: format.titleEnds?.test(text) === false ? MAX_TITLE_LINES : 0,
      folded: common && place && message ? { line, place, message } : undefined,
    }
    this.#block = block
    if (block.failure && this.#failures.length < MAX_FAILURES) this.#failures.push(block.failure)
    if (!block.folded) this.#emit(block.role, unruled(line), file)
  }

  /** If a heading starts a test that is going to fail, what follows it is that failure's. */
  #openEarly(text: string): void {
    for (const format of this.#formats) {
      const subject = format.subject?.exec(text)?.[1]
      if (!subject || !this.#survey.failed.has(subject)) continue
      const failure = this.#running.get(subject) ?? { title: subject }
      this.#running.set(subject, failure)
      this.#block = blockOf(format, failure)
    }
  }

  #close(): void {
    const block = this.#block
    if (block?.folded) this.#out.fold(block.role, block.folded)
    this.#block = undefined
  }

  #inForeignFrame(line: Line, text: string): boolean {
    const quotesFrame =
      this.#frameIndent !== undefined &&
      (indentOf(text) > this.#frameIndent || /^ +\d* \|/.test(text)) &&
      placeIn(text) === undefined
    if (!quotesFrame && !isForeignFrame(text)) {
      this.#frameIndent = undefined
      return false
    }
    // Only Python and the C compilers quote the source under a frame.
    if (!quotesFrame) this.#frameIndent = /^\s*File "|^\/usr\/|: in \S+$/.test(text) ? indentOf(text) : undefined
    this.#emit('frame', line)
    return true
  }

  /** Takes a later line of a failure or a warning. */
  #follow(block: Block, line: Line, text: string): void {
    const { format, failure, folded } = block
    if (failure && block.titleLines > 0) {
      block.titleLines = format.titleEnds?.test(text) ? 0 : block.titleLines - 1
      failure.title += ` ${text.trim()}`
      this.#emit('title', line)
    } else if (format.excerpt?.test(text))
      this.#emit(failure && !folded ? 'excerpt' : this.#roleInWarning(block, text), line)
    else if (FRAME_NAME.test(text) && /^(?:go|cargo) test$/.test(format.name)) this.#hold(line)
    else if (folded && this.#sight(text) > 0) this.#emit('echo', line)
    else {
      if (folded) this.#emit(block.role, folded.line)
      block.folded = undefined
      this.#emit(failure ? this.#roleInFailure(block, failure, text) : this.#roleInWarning(block, text), line)
    }
  }

  #roleInFailure(block: Block, failure: Failure, text: string): Role {
    const place = placeIn(text)
    const isOwn = place !== undefined && !/node_modules|-packages\/|\/lib\/python/.test(place)
    const isMessage = block.format.message?.test(text) ?? true
    if (isOwn && (block.format.innermostLast || !failure.location)) failure.location = place
    if (isMessage && !NO_MESSAGE.test(text)) failure.message ??= text.trim()
    if (this.#sight(text) > 0 && this.#inRecap) return 'repeat'
    if (isOwn && ++block.places <= PLACE_LINES) return 'detail'
    if (isMessage && ++block.messages <= MESSAGE_LINES) return 'detail'
    return looksLikeError(text) ? 'trouble' : 'output'
  }

  #roleInWarning({ role, folded }: Block, text: string): Role {
    if (/^ *--> /.test(text)) return role
    return folded || role === 'sameWarning' ? 'echo' : 'note'
  }

  /** Takes a line that is part of no failure. */
  #between(line: Line, text: string): void {
    const has = (key: 'passes' | 'progress' | 'heading' | 'mentions' | 'file' | 'chatter'): boolean =>
      this.#formats.some((format) => format[key]?.test(text))
    this.#printsUntil = this.#formats.find(({ prints }) => prints?.from.test(text))?.prints?.until
    if (this.#printsUntil) this.#emit('output', unruled(line))
    else if (has('passes')) {
      this.#settleSuites(indentOf(text))
      this.#emit('passing', line)
    } else if (has('progress')) this.#emit('progress', line)
    else if (text === STDERR || has('heading')) {
      this.#hold(unruled(line))
      this.#openEarly(text)
    } else if (has('mentions')) {
      this.#note(this.#mentions, text)
      this.#emit('mention', line)
    } else if (has('file')) {
      this.#file = text
      this.#emit('warning', line, text)
    } else if (has('chatter') && !looksLikeError(text)) this.#emit('chatter', line)
    else if (this.#maybeSuite(text)) this.#holdSuite(line, indentOf(text))
    else {
      if (EXCEPTION.test(text)) this.#note(this.#exceptions, text)
      this.#emit(this.#outputRole(text), line)
    }
  }

  #note(list: Failure[], text: string): void {
    if (list.length < MAX_FAILURES) list.push({ title: text.trim(), location: placeIn(text) })
  }

  #outputRole(text: string): Role {
    if (text.length >= REPEAT_CHARS && this.#sight(text) >= SAME_MESSAGE) return 'repeat'
    return looksLikeError(text) ? 'trouble' : 'output'
  }

  /** Notes a text, and returns how often it was seen before. */
  #sight(text: string): number {
    const times = this.#seen.get(text) ?? 0
    if (times > 0 || this.#seen.size < MAX_SEEN) this.#seen.set(text, times + 1)
    return times
  }

  #maybeSuite(text: string): boolean {
    return /^(?: {2})+\S/.test(text) && this.#formats.some(({ indentsSuites }) => indentsSuites)
  }

  #holdSuite(line: Line, indent: number): void {
    if (this.#suites.at(-1)?.indent !== indent - 2) this.#settleSuites(0)
    this.#suites.push({ line, indent })
  }

  /** The held lines were suites if a passing test is indented just below them, and output if not. */
  #settleSuites(testIndent: number): void {
    if (this.#suites.length === 0) return
    const held = this.#suites
    const wereSuites = held.at(-1)?.indent === testIndent - 2
    this.#suites = []
    for (const { line } of held) this.#emit(wereSuites ? 'passing' : this.#outputRole(line.text), line)
  }

  #hold(line: Line): void {
    this.#settleSuites(0)
    this.#dropHeading()
    this.#heading = line
  }

  #dropHeading(): void {
    if (this.#heading) this.#out.add('progress', this.#heading)
    this.#heading = undefined
  }

  #emit(given: Role, line: Line, file?: string): void {
    this.#settleSuites(0)
    const tellsOfFailure = this.#block?.failure || this.#printsUntil || ['count', 'mention'].includes(given)
    const role = this.#options.onlyFailures && !tellsOfFailure ? 'passing' : given
    if (role === 'passing' || role === 'count') this.#dropHeading()
    // After a repeated diagnostic, a new one may still come under the same heading.
    if (this.#heading && role !== 'echo') {
      this.#out.add(role, this.#heading)
      this.#heading = undefined
    }
    this.#out.add(role, line, file)
    this.#options.listener?.(role, this.#survey.bare(line.text), this.#block?.failure)
  }
}
