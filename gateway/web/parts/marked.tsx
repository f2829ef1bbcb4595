import { diffWordsWithSpace } from 'diff'
import type { ReactNode } from 'react'

const MAX_EDITS = 1500

/** A text with the words marked that another lacks. */
export function Marked({ text, against }: { text: string; against: string }): ReactNode {
  const parts = diffWordsWithSpace(against, text, { maxEditLength: MAX_EDITS })
  if (!parts) return text
  let at = 0
  return parts
    .filter(({ removed }) => !removed)
    .map(({ value, added }) => {
      at += value.length
      return added ? <mark key={at}>{value}</mark> : value
    })
}
