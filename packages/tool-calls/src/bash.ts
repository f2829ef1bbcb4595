// The one parser of bash, and what the guard and the classifier of calls both read off its tree.
import { forEachChild, type Redirect, type SyntaxNode } from 'unbash'

export type * from 'unbash'
export { parse } from 'unbash'

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = []
  forEachChild(node, (child) => children.push(child))
  return children
}

/** Whether a redirection's target is another stream and no file, as in `2>&1`. */
export function joinsStreams({ operator }: Redirect, target: string): boolean {
  return operator.endsWith('&') && /^(?:\d+|-)$/.test(target)
}

/** Words as shell source that gives the same words back. */
export const quote = (words: string[]): string => words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ')
