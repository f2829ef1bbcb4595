import { FORMATS, type Format } from './formats.ts'
import { kept, looksLikeError } from './lines.ts'

const LINE_CHARS = 300
const DETAIL_LINES = 6
const MAX_FAILURES = 300
const MAX_COUNTS = 40
const MAX_EXTRA_LINES = 3
/** Lines that only repeat, or frame, what a failure's own lines say. */
const ECHO =
  /^\s*(?:[×✖→❯>]|FAIL|at |\d* *\||[-=_⎯]{3}|\[ERROR\]|npm |(?:name|code|failureType|expected|actual):|test \S+ \.\.\. |failures:|Caused by|E {2})|FAILED|\[ *\d+%\]$/

export interface Failure {
  /** Its first line, after its heading if it has one. */
  title: string[]
  detail: string[]
  location?: string
}

/** Reads a build or test log with no model, one line at a time. All that it keeps is quoted from the log. */
export class LogReader {
  readonly tools = new Set<string>()
  readonly failures = new Map<string, Failure>()
  readonly counts = new Set<string>()
  readonly warnings: string[] = []
  /** Lines that look like errors, and are part of no failure that was recognised. */
  readonly strays: string[] = []
  warningCount = 0
  /** Failures past the limit. */
  uncounted = 0
  #open: { format: Format; failure: Failure } | undefined
  readonly #headings = new Map<Format, string[]>()

  hear(line: string): void {
    if (this.#open?.format.closes?.test(line)) this.#open = undefined
    if (!line) return
    const format = FORMATS.find(
      ({ counts, opens, warning }) => counts?.test(line) || opens.test(line) || warning?.test(line),
    )
    if (!format) this.#follow(line)
    else if (format.counts?.test(line)) this.#count(format, line)
    else if (format.opens.test(line)) this.#fail(format, line)
    else this.#warn(format, line)
  }

  #follow(line: string): void {
    for (const format of FORMATS) {
      if (format.forgets?.test(line)) this.#headings.delete(format)
      const heading = this.#headings.get(format)
      if (format.heading?.test(line) && this.#open?.format !== format)
        this.#headings.set(format, [...((format.forgets && heading) || []).slice(-DETAIL_LINES), line])
    }
    if (this.#open) {
      const { format, failure } = this.#open
      if (!failure.location && format.location?.test(line)) failure.location = kept(line.trim(), LINE_CHARS)
      else if (failure.detail.length < DETAIL_LINES && format.detail?.test(line))
        failure.detail.push(kept(line.trim(), LINE_CHARS))
    } else if (this.strays.length < MAX_EXTRA_LINES && looksLikeError(line) && !ECHO.test(line))
      this.strays.push(kept(line.trim(), LINE_CHARS))
  }

  #count(format: Format, line: string): void {
    this.tools.add(format.name)
    this.#open = undefined
    // The last counts are the totals, so the first make room for them.
    if (this.counts.size >= MAX_COUNTS)
      this.counts.delete(this.counts.values().find((one) => !looksLikeError(one)) ?? [...this.counts][0] ?? '')
    this.counts.add(kept(line.replace(/^[=\s]+|[=\s]+$/g, ''), LINE_CHARS))
  }

  #warn(format: Format, line: string): void {
    this.tools.add(format.name)
    this.#open = undefined
    if (++this.warningCount <= MAX_EXTRA_LINES) this.warnings.push(kept(line.trim(), LINE_CHARS))
  }

  #fail(format: Format, line: string): void {
    this.tools.add(format.name)
    const heading = this.#headings.get(format)
    if (format.name !== 'eslint') this.#headings.delete(format)
    const title = [...(heading ?? []), line.replace(/^_+ | _+$/g, '')].map((text) => kept(text.trim(), LINE_CHARS))
    const failure = { title, detail: [] }
    const key = title.join('\n')
    // pytest lists its failures again at the end, where only the name of the file is news.
    const again = this.failures.has(
      /^(?:FAILED|ERROR) \S+?::(.*?)(?: - |$)/.exec(line)?.[1]?.replaceAll('::', '.') ?? key,
    )
    this.#open = { format, failure }
    if (again) return
    if (this.failures.size < MAX_FAILURES) this.failures.set(key, failure)
    else this.uncounted++
  }
}
