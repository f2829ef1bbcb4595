import { readFileSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { type Home, maskKeyOf } from '@trisoul/home'
import { holdsMask, type Masker, SecretFiles, textOfBytes, WorkspaceMasker } from '@trisoul/redact'
import {
  type Arguments,
  argumentsOf,
  type Call,
  meaningOf,
  partsOfPatch,
  rewrapped,
  type Tool,
  toolOf,
  toolsOf,
  unwrapped,
} from '@trisoul/tool-calls'
import type { Host } from './host.ts'
import { type Place, reachOf } from './race/place.ts'

const MAX_FILE_BYTES = 64 * 1024 * 1024

/** The call as it is to be run, or else why it must not be. */
export type Unmasked<Given extends Call> = { call: Given } | { refused: 'elsewhere' | 'not-in-file' }

/** The arguments that hold text of the file that a tool edits. */
function fileTextsOf(tool: Tool): string[] {
  if (tool.does === 'write') return [tool.content]
  if (tool.does === 'patch') return [tool.patch]
  if (tool.does === 'replace') return [tool.old, tool.new, ...(tool.list ? [tool.list] : [])]
  return tool.does === 'insert' ? [tool.text] : []
}

function textOfFile(path: string): string {
  const stat = statSync(path, { throwIfNoEntry: false })
  return stat?.isFile() && stat.size <= MAX_FILE_BYTES ? textOfBytes(readFileSync(path)) : ''
}

/** Keeps secrets from the model and the log, and puts them back when a file that holds them is edited. */
export class Masks {
  readonly #host: Host
  readonly #home: Home
  readonly #maskers = new Map<string, WorkspaceMasker>()
  /** An attempt may make or decrypt a secret file that only its view holds. */
  readonly #filesInViews = new WeakMap<Place, SecretFiles>()

  constructor(host: Host, home: Home) {
    this.#host = host
    this.#home = home
  }

  /** Masks any text that came from a conversation's workspace, such as a trial's output or a diff. */
  mask(conversation: string, text: string): string {
    return this.of(conversation).mask(text)
  }

  /** The masker of a conversation's workspace, up to date with its secret files and any that `mention` names. */
  of(conversation: string, mention = ''): Masker {
    const workspace = this.#workspaceOf(conversation)
    const masker = this.ofWorkspace(workspace, mention)
    const place = this.#host.conversation(conversation)?.attempt
    if (!place || place.left) return masker
    const files = this.#filesInViews.get(place) ?? new SecretFiles(workspace, place.view.root)
    this.#filesInViews.set(place, files)
    files.teach(masker, mention)
    return masker
  }

  ofWorkspace(workspace: string, mention = ''): Masker {
    const masker =
      this.#maskers.get(workspace) ?? new WorkspaceMasker(workspace, process.env, () => maskKeyOf(this.#home))
    this.#maskers.set(workspace, masker)
    masker.refresh(mention)
    return masker
  }

  /** A file's text as a model would be shown it. Empty if it cannot be read. */
  fileAsShown(conversation: string, path: string): string {
    try {
      return this.of(conversation, path).mask(this.#textOf(conversation, path))
    } catch {
      return ''
    }
  }

  /** A mask is restored in an edit of a file that holds its secret. In a plan or a caption it is only a word. */
  unmask<Given extends Call>(conversation: string, call: Given): Unmasked<Given> {
    if (!holdsMask(call.arguments)) return { call }
    const table = toolsOf(this.#host.name)
    const inner: Call[] = []
    for (const one of unwrapped(call, table)) {
      const unmasked = this.#unmaskOne(conversation, one)
      if ('refused' in unmasked) return unmasked
      inner.push(unmasked.call)
    }
    const whole = rewrapped(call, table, inner)
    return whole ? { call: whole } : { refused: 'elsewhere' }
  }

  #unmaskOne(conversation: string, call: Call): Unmasked<Call> {
    if (!holdsMask(call.arguments)) return { call }
    const args: Arguments = { ...argumentsOf(call) }
    const tool = toolOf(call.name, args, toolsOf(this.#host.name))
    if (tool.does === 'plan') return { call }
    const fileTexts = fileTextsOf(tool)
    const others = Object.entries(args).filter(([name]) => name !== tool.caption && !fileTexts.includes(name))
    if (holdsMask(JSON.stringify(others))) return { refused: 'elsewhere' }
    if (fileTexts.length === 0) return { call }

    let holdsStranger = false
    const restorerFor = (path: string): ((text: string) => string) => {
      const masker = this.of(conversation, path)
      const file = this.#textOf(conversation, path)
      return (text) => {
        const outcome = masker.restore(text, file)
        holdsStranger ||= 'stranger' in outcome
        return 'text' in outcome ? outcome.text : text
      }
    }
    const restored =
      tool.does === 'patch'
        ? (patch: string) =>
            partsOfPatch(patch)
              .map(({ path, text }) => restorerFor(path)(text))
              .join('')
        : restorerFor(meaningOf(call, toolsOf(this.#host.name)).paths[0] ?? '')
    for (const name of fileTexts.filter((one) => one in args))
      args[name] = JSON.parse(JSON.stringify(args[name]), (_, value) =>
        typeof value === 'string' ? restored(value) : value,
      )
    return holdsStranger ? { refused: 'not-in-file' } : { call: { ...call, arguments: JSON.stringify(args) } }
  }

  #textOf(conversation: string, path: string): string {
    const place = this.#host.conversation(conversation)?.attempt
    return textOfFile(reachOf(place, resolve(this.#workspaceOf(conversation), path)))
  }

  #workspaceOf(conversation: string): string {
    return this.#host.conversation(conversation)?.workspace ?? process.cwd()
  }
}
