/** Where a secret lies in a text, and what to call it. */
export interface Span {
  start: number
  end: number
  name: string
}

/** A span for each match. The pattern has the flags `dg`, and its secret is the first group that took part, or else all. */
export function spansOf(text: string, pattern: RegExp, name: string): Span[] {
  const spans: Span[] = []
  // `matchAll` copies the pattern, which costs more than searching a short text.
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const [whole = [0, 0], ...groups] = match.indices ?? []
    const [start, end] = groups.find(Boolean) ?? whole
    spans.push({ start, end, name })
  }
  return spans
}

/** The spans in the order of the text. Those that overlap count as one, under the name of the first. */
export function mergedSpans(spans: Span[]): Span[] {
  const merged: Span[] = []
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1)
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end)
    else merged.push({ ...span })
  }
  return merged
}

export function replaceSpans(
  text: string,
  spans: Span[],
  replacement: (secret: string, name: string) => string,
): string {
  let result = ''
  let done = 0
  for (const { start, end, name } of mergedSpans(spans)) {
    result += text.slice(done, start) + replacement(text.slice(start, end), name)
    done = end
  }
  return result + text.slice(done)
}
