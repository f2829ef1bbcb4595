/** The one argument of a tool that takes free text in place of JSON. */
export const FREEFORM = 'freeform'

/** What a tool does. Every string in here is the name of one of its arguments, unless its comment says otherwise. */
export type Action =
  /** `reach`: the text of one file, the text of all files below a path, or only their names. */
  | { does: 'read'; path?: string; reach: 'file' | 'tree' | 'names' }
  | { does: 'write'; path: string; content: string; onlyNew?: boolean }
  | {
      does: 'replace'
      path: string
      old: string
      new: string
      all?: string
      /** Holds several `old` and `new`, each of which is looked for in the file as it was. */
      list?: string
      anyLineEnding?: boolean
      /** The host also takes a text that is nearly the file's, in ways that are not worked out here. */
      forgiving?: boolean
      /** An empty `old` makes the file. */
      creates?: boolean
    }
  | { does: 'insert'; path: string; afterLine: string; text: string }
  | { does: 'patch'; patch: string }
  /** Changes a file in a way that cannot be worked out here. */
  | { does: 'alter'; path: string }
  /** With an `unusual` argument it is not waited for, or asks for more rights. `typed` text goes to an open terminal. */
  | {
      does: 'run'
      language: Language
      source: string
      workdir?: string
      unusual?: string[]
      background?: string
      typed?: boolean
      /** The next command starts where this one ends. */
      keepsFolder?: boolean
    }
  /** Checks a list of `{path}` objects, and runs nothing. */
  | { does: 'verify'; files: string }
  | { does: 'plan'; items: string }
  /** Asks after something that goes on by itself, such as a job. Asking again is no loop. */
  | { does: 'poll' }
  /** Sends its arguments to the network. */
  | { does: 'browse' }
  /** Calls other tools: the one of that `name` with the `given` arguments, or those in a `script`, or any at all. */
  | { does: 'nest'; name?: string; given?: string; script?: string }
  | { does: 'other' }

export type Language = 'bash' | 'pwsh' | 'javascript'

export type Tool = Action & {
  /** An argument that only labels the call for a person. */
  caption?: string
  /** The argument that tells a person most about the call, where that is not its path or its source. */
  subject?: string
  /** An argument that holds `{command, workdir}`, to run once the change is made. */
  thenRun?: string
  /** Its result was asked for as it is, or is already bounded, so it is never reduced. */
  whole?: boolean
  /** The call or its result holds instructions, or the user's own words, so no surgery cuts it. */
  instructs?: boolean
  /** It puts a question to the user. */
  asks?: boolean
  /** Its path may begin with `~/` or `file://`. */
  expands?: boolean
  /** It takes the agent to another folder. */
  moves?: boolean
  /** No table describes it. It is judged as what it looks like, and is never taken for a look or a check. */
  guessed?: boolean
}

/** What a tool is taken for if it `needs` these arguments, and if its name fits. */
export interface Guess {
  named?: RegExp
  needs: string[]
  tool: Tool
}

/** A tool that does several things names the argument that chooses among them. */
export type Described = Tool | { by: string; cases: Record<string, Tool>; otherwise: Tool }

/** A host's tools by name. Under `*` it may have guesses at those that it does not name. */
export type ToolTable = Record<string, Described | { guesses: Guess[] }>
