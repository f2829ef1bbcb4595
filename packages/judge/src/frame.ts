import type { ParsedScript } from '@trisoul/tool-calls/bash'
import { pathsBehindLinks } from './behind-links.ts'
import type { Access, Loss, Run, Sign } from './effects.ts'
import { derived, PICKED, SECRET, THROUGH_LINKS, UNKNOWN } from './marks.ts'
import { holdsSecrets, placeOf, resolvePath, splitAtWildcard, within } from './paths.ts'
import type { Trace } from './trace.ts'

/** In a stream, an unread file is UNKNOWN, this mark, its path and a line break. */
const FILE = '\ue004'
const FILE_IN_STREAM = /\ue000\ue004(.*)\n?/g

/**
 * A shell runs programs that run shells, and a word can hold a whole script. These two ways back up are handed to the
 * first frame, so that no file has to import the one that calls it.
 */
export interface Recursion {
  execute(argv: string[], frame: Frame, stdin: string): string
  runScript(script: ParsedScript, text: string, frame: Frame, stdin: string): string
}

interface Manner {
  /** It reaches all that is below the path. */
  whole?: boolean
  /** It goes where the path's links lead. */
  links?: boolean
  loss?: Loss
}

/** The state of one shell, or of one program that a shell started. */
export class Frame {
  readonly trace: Trace
  readonly #recursion: Recursion
  cwd: string
  /** Each value that a variable may have here. */
  variables = new Map<string, string[]>()
  /** Each function and alias, as what follows a call of it. */
  functions = new Map<string, (caller: Frame, stdin: string) => string>()
  /** `$0`, `$1` and so on. */
  args: string[] = []
  /** Another host's files are all outside the workspace. A container's are its own affair. */
  machine: 'local' | 'remote' | 'container' = 'local'
  /**
   * How much that cannot be known is let pass. A project's scripts work on names that they compute, so there only the
   * deletion of an unknown folder counts, and in a program or a generated script not even that.
   */
  trust: 'command' | 'script' | 'program' = 'command'
  /** The scripts and functions that are running, so that none is followed into itself. */
  running: string[] = []
  /** Inside a branch that may not be taken. */
  conditional = false
  /**
   * Inside what a program with no model may or may not run. There only the loss of state counts: what is run, what is
   * asked of a database, and the deletion of a folder on another machine.
   */
  guessed = false

  constructor(trace: Trace, cwd: string, recursion: Recursion) {
    this.trace = trace
    this.#recursion = recursion
    this.cwd = cwd
  }

  child(changes: Partial<Frame> = {}): Frame {
    const copies = { variables: new Map(this.variables), functions: new Map(this.functions) }
    return Object.assign(new Frame(this.trace, this.cwd, this.#recursion), this, copies, changes)
  }

  /** Follows one command, and returns what it would print. */
  execute(argv: string[], stdin = ''): string {
    return this.#recursion.execute(argv, this, stdin)
  }

  /** Follows the shell statements inside a word, as in `$(…)`, and returns what they would print. */
  substitute(script: ParsedScript, text: string, stdin: string): string {
    return this.#recursion.runScript(script, text, this, stdin)
  }

  assign(name: string, values: string[]): void {
    this.variables.set(name, this.conditional ? [...new Set([...values, ...(this.variables.get(name) ?? [])])] : values)
  }

  resolve(word: string): string {
    return resolvePath(this.cwd, word)
  }

  /** Records that a program runs. */
  run(program: string, args: string[]): Run {
    const run: Run = { does: 'run', program, args, ...(this.guessed && { guessed: true }) }
    this.trace.effects.push(run)
    return run
  }

  show(sign: Sign): void {
    if (this.guessed) return
    if (sign !== 'unknown-code' || this.trust === 'command') this.trace.effects.push({ does: 'show', sign })
  }

  query(text: string): void {
    this.trace.effects.push({ does: 'query', text })
  }

  /** Records an access, under the path as written and under the one that its links lead to. */
  access(does: Access, word: string, { whole = false, links = true, loss }: Manner = {}): void {
    if (!word || this.machine === 'container') return
    const losesFolder = this.machine === 'remote' && does === 'delete' && whole && !word.includes('/tmp/')
    if (this.guessed && !losesFolder) return
    const written = this.resolve(word).replace(THROUGH_LINKS, '/**/')
    if (written === UNKNOWN && this.trust !== 'command' && !(whole && does === 'delete' && this.trust === 'script'))
      return
    // Deleting a link leaves what it points to, unless a slash follows its name.
    const real = links ? this.#real(written, does === 'delete' && !/\/\.?$/.test(word)) : written
    const place = placeOf(real, whole, this.trace.scene)
    const remote = this.machine === 'remote' && ['inside', 'workspace', 'git'].includes(place)
    for (const path of new Set([written, real]))
      this.trace.effects.push({ does, path, place: remote ? 'outside' : place })
    if (place === 'inside' && (does === 'delete' || does === 'write'))
      this.#lose(does, real, loss ?? (whole ? 'whole' : 'file'))
    const changes = links && does !== 'read' && does !== 'search' && this.machine === 'local'
    if (changes && ['inside', 'workspace', 'temp'].includes(place)) {
      const pattern = word.includes(THROUGH_LINKS) ? real.replace('/**/', THROUGH_LINKS) : real
      for (const path of pathsBehindLinks(/\/\.?$/.test(word) ? `${pattern}/` : pattern, this.trace))
        this.access(does, path, { whole, links: false, loss })
    }
  }

  write(word: string, content: string = UNKNOWN, append = false): void {
    this.access('write', word, { loss: append ? 'part' : 'file' })
    const path = this.resolve(word)
    const { written } = this.trace
    if (path !== UNKNOWN && !path.startsWith('/dev/') && !this.guessed)
      written.set(path, (append ? `${written.get(path) ?? ''}\n` : '') + content)
  }

  /** Records a read, and stands for what it gives. The file's text is not asked for. */
  read(word: string, whole = false): string {
    this.access('read', word)
    if (whole) this.access('search', word, { links: false })
    const path = this.resolve(word).replace(THROUGH_LINKS, '/**/')
    if (path.includes('/**/')) this.access('search', splitAtWildcard(path)[0], { links: false })
    const secret = holdsSecrets(word) || holdsSecrets(path) || (whole && within(this.trace.scene.home, path))
    return secret ? SECRET : (this.trace.written.get(path) ?? `${UNKNOWN}${FILE}${path}\n`)
  }

  /** A file's text. Undefined if it is absent, binary, elsewhere, or has yet to be supplied. */
  textOf(word: string): string | undefined {
    const path = this.resolve(word)
    const made = this.trace.written.get(path)
    if (made !== undefined || this.machine !== 'local') return made && this.content(made)
    const fact = this.trace.look(path, true)
    if (fact?.kind === 'large') return derived()
    return fact?.kind === 'text' ? fact.text : undefined
  }

  /** A stream with the text of each file in it, for a program that would run it. */
  content(stream: string): string {
    return this.trace.nested(() =>
      stream.replace(FILE_IN_STREAM, (_, path) => `${this.trace.look(path, true)?.text ?? ''}\n`),
    )
  }

  #lose(does: Access, path: string, loss: Loss): void {
    if (!this.trace.scene.checkpoints || this.machine !== 'local') return
    // A name that is read from a file could be any, and so could one that a search picks for deletion.
    const [named = path] = path.split(FILE)
    const unsaved = this.trace.unsavedAt(does === 'delete' ? named.replace(PICKED, '*') : named, loss)
    if (unsaved) this.trace.effects.push({ does, path: unsaved, place: 'unsaved' })
  }

  #real(path: string, keepLast: boolean): string {
    if (path === UNKNOWN || this.machine !== 'local' || path.startsWith('/dev/')) return path
    let [start, rest] = splitAtWildcard(path)
    if (keepLast && !rest)
      [start, rest] = [start.slice(0, start.lastIndexOf('/')) || '/', start.slice(start.lastIndexOf('/'))]
    for (const [link, target] of this.trace.links) if (within(start, link)) start = target + start.slice(link.length)
    return resolvePath('/', (this.trace.look(start, false)?.real ?? start) + rest)
  }
}
