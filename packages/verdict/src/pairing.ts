// Finds each test again after a change, though it may have another name or be in another file.
import type { Definition } from './definitions.ts'

/** Two tests that share this much of their words are one test under two names. */
const SAME_TEST = 0.6
/** Past this many pairs, tests are matched by their titles and their exact text alone. */
const MAX_PAIRS = 250_000

const wordsOf = (lines: string[]): Set<string> => new Set(lines.join(' ').match(/[\p{L}\p{N}_]+/gu))

/** Takes each test out of `pool` that has the same key as one of `tests`. Returns the tests that are left. */
function pairBy(
  keyOf: (test: Definition) => string,
  tests: Definition[],
  pool: Set<Definition>,
  pairs: Map<Definition, Definition>,
): Definition[] {
  const byKey = Map.groupBy(pool, keyOf)
  return tests.filter((test) => {
    const match = byKey.get(keyOf(test))?.shift()
    if (match && pool.delete(match)) pairs.set(test, match)
    return !match
  })
}

/** Each earlier test with the later one that it became. Several may have been joined into one. */
export function paired(before: Definition[], after: Definition[]): Map<Definition, Definition> {
  const pairs = new Map<Definition, Definition>()
  const pool = new Set(after)
  let left = pairBy(({ path, lines }) => `${path}\n${lines.join('\n')}`, before, pool, pairs)
  const changed = [...pool].map((test) => ({ test, words: wordsOf(test.lines) }))
  left = pairBy(({ path, title }) => `${path}\n${title}`, left, pool, pairs)
  left = pairBy(({ title }) => title, left, pool, pairs)
  left = pairBy(({ body, lines }) => (body.length > 0 ? body : lines).join('\n'), left, pool, pairs)
  if (left.length * changed.length > MAX_PAIRS) return pairs

  const isNew = new Set(pool)
  for (const test of left) {
    const words = wordsOf(test.body.length > 0 ? test.body : test.lines)
    const shared = changed.map((later) => ({ ...later, share: words.intersection(later.words).size / words.size }))
    // A test that was there before is much like its neighbours, so it must have taken in all of the other.
    const heirs = shared.filter(({ test: later, share }) => share >= (isNew.has(later) ? SAME_TEST : 1))
    const heir = heirs.toSorted((a, b) => b.share - a.share)[0]
    if (heir) pairs.set(test, heir.test)
  }
  return pairs
}
