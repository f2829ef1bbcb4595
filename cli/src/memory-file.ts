import { messageOf, Problem } from '@trisoul/problems'
import { NewMemory } from '@trisoul/proto'
import { lexer, type Token } from 'marked'
import { z } from 'zod'
import { orderShownBy, timeOf } from './dates.ts'

const jsonLine = z.object({
  text: z.string(),
  scope: z.string().optional(),
  kind: z.string().optional(),
  project: z.string().optional(),
  pinned: z.boolean().optional(),
  retired: z.boolean().optional(),
  time: z.union([z.string(), z.number()]).nullish(),
})

function atLine<Value>(line: number, read: () => Value): Value {
  try {
    return read()
  } catch (error) {
    const [issue] = error instanceof z.ZodError ? error.issues : []
    const cause = issue ? `${issue.path.join('.')}: ${issue.message}` : messageOf(error)
    throw new Problem(`Line ${line}: ${cause}. Nothing was imported.`)
  }
}

function fromJsonLines(text: string): NewMemory[] {
  const rows = text.split('\n').flatMap((json, index) => {
    const line = index + 1
    return json.trim() ? { ...atLine(line, () => jsonLine.parse(JSON.parse(json))), line } : []
  })
  const order = orderShownBy(rows.flatMap(({ time }) => (typeof time === 'string' ? time : [])))
  return rows.map(({ time: given, ...fields }) => {
    const time = given ? atLine(fields.line, () => timeOf(given, order)) : undefined
    return NewMemory.create({ ...fields, time })
  })
}

/** Each item of a top-level list, with whatever is nested in it. */
function fromMarkdown(text: string): NewMemory[] {
  let line = 1
  const passed = (token: Token): number => {
    const start = line
    line += token.raw.split('\n').length - 1
    return start
  }
  // Text that was pasted from a page or typed with an input method has other blanks and bullets.
  return lexer(text.replace(/[\u00a0\u3000]/g, ' ').replace(/^( *)[•·－＊] */gm, '$1- ')).flatMap((token) => {
    let at = passed(token)
    if (token.type !== 'list') return []
    return (token.items as (Token & { text: string })[]).flatMap((item) => {
      const start = at
      at += item.raw.split('\n').length - 1
      return item.text.trim() ? NewMemory.create({ text: item.text, line: start }) : []
    })
  })
}

export function readMemories(name: string, content: string): NewMemory[] {
  const text = content.replace(/\r\n?/g, '\n')
  const json =
    /\.(?:jsonl?|ndjson)$/i.test(name) || (!/\.(?:md|markdown)$/i.test(name) && text.trimStart().startsWith('{'))
  const memories = json ? fromJsonLines(text) : fromMarkdown(text)
  if (memories.length === 0 && !json && text.trim())
    throw new Problem(`${name} has no list items. Start each memory with "- ", or give JSON Lines.`)
  return memories
}
