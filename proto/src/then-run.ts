/** How the command that follows an edit went. `skipped` means that the edit was not made, or had no command. */
export type ThenRun = 'succeeded' | 'failed' | 'skipped'

/** Ends the id of a fused command's call. */
export const FUSED = ':then_run'

/** A host stores only the text that the model reads, in which this line parts the edit's result from the command's. */
const MARK = /^\[then_run:(succeeded|failed|skipped)\][ \n]?/m

export interface ResultParts {
  /** What the tool itself said. */
  own: string
  /** Empty if no command followed. */
  thenRun: ThenRun | ''
  /** What that command printed. */
  output: string
}

export function splitResult(text: string): ResultParts {
  const mark = MARK.exec(text)
  if (!mark) return { own: text, thenRun: '', output: '' }
  const output = text.slice(mark.index + mark[0].length)
  return { own: text.slice(0, mark.index), thenRun: mark[1] as ThenRun, output }
}

/** Whether an edit was made. Its result also counts as failed when only the command that followed it did. */
export function wasMade({ failed, thenRun }: { failed: boolean; thenRun?: string }): boolean {
  return !failed || thenRun === 'failed'
}
