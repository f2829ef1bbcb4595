// Which passages of past conversations say what memory has since corrected or retired. It goes by words, so the passage
// stays, and the model is told what holds now.
import type { Memory, Passage } from '@trisoul/proto'
import { type Catalog, changedAt, type Held } from './catalog.ts'
import { type Dictionary, readDictionary } from './forgetting/dictionary.ts'
import { likeness, traceOf } from './forgetting/echoes.ts'
import { termsOf } from './search/index.ts'

/** Of the wordings that one passage may say, only the latest are told. */
const MAX_FOR_PASSAGE = 3

/** A wording that no longer holds. */
export interface Outdated {
  old: Memory
  since: number
  /** What holds in its place, if anything. */
  current: Memory | undefined
  /** The conversations that taught it or were shown it. */
  knew: string[]
}

/** The live memory that took one's place, at any remove. A live one is its own. */
function successorOf(catalog: Catalog, held: Held): Memory | undefined {
  const line = new Set([held])
  for (const { memory } of line) {
    if (!memory.retired) return memory
    const next = catalog.held.get(memory.replacedBy)
    if (next) line.add(next)
  }
  return undefined
}

function outdatedIn(catalog: Catalog, held: Held, project: string): Outdated[] {
  const { history, shownIn } = held
  return history.flatMap(({ memory: old }, at) => {
    const next = history[at + 1]
    const hasEnded = next ? next.memory.text !== old.text : old.retired
    const isInView = !old.project || old.project === project
    if (!hasEnded || !isInView || catalog.twinOf(old)?.memory.retired === false) return []
    const successor = successorOf(catalog, held)
    // One that was moved to another project is not this project's to see.
    const current = successor?.project && successor.project !== project ? undefined : successor
    const knew = [old.source?.conversation ?? '', ...shownIn]
    return { old, since: next?.time ?? changedAt(held), current, knew }
  })
}

/** Whether a passage is from when a wording held. Later, only an agent that still had it in its context repeats it. */
function mayRestOn({ old, since, current, knew }: Outdated, passage: Passage, terms: Set<string>): boolean {
  if (current?.source?.events.includes(passage.event)) return false
  if (passage.time < since) return true
  const added = new Set(termsOf(current?.text ?? '')).difference(new Set(termsOf(old.text)))
  return passage.role === 'assistant' && knew.includes(passage.conversation) && added.isDisjointFrom(terms)
}

/** For each passage, the outdated wordings that it taught, says, or has from memory. The latest first. */
export function outdatedBy(catalog: Catalog, project: string, passages: Passage[]): Map<Passage, Outdated[]> {
  const changed = [...catalog.held.values()].filter(({ history, memory }) => history.length > 1 || memory.retired)
  const wordings = changed.flatMap((held) => outdatedIn(catalog, held, project)).sort((a, b) => b.since - a.since)
  const wordingTerms = new Map(wordings.map((wording) => [wording, new Set(termsOf(wording.old.text))]))
  let dictionary: Dictionary | undefined

  function says(wording: Outdated, passage: Passage, terms: Set<string>): boolean {
    const { old, knew } = wording
    if (old.source?.events.includes(passage.event)) return true
    const shared = terms.intersection(wordingTerms.get(wording) as Set<string>)
    const didKnow = knew.includes(passage.conversation)
    if (shared.size < (didKnow ? 1 : 2) || !mayRestOn(wording, passage, terms)) return false
    dictionary ??= readDictionary()
    const trace = traceOf(old.text, dictionary)
    if (likeness(passage.text, shared, trace) !== 'none') return true
    return didKnow && !trace.names.isDisjointFrom(shared)
  }

  return new Map(
    passages.map((passage) => {
      const terms = new Set(termsOf(passage.text))
      const said = wordings.values().filter((wording) => says(wording, passage, terms))
      return [passage, said.take(MAX_FOR_PASSAGE).toArray()]
    }),
  )
}
