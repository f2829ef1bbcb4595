// Finds the code of a sentence that came as English alone.
import { aboutSubjects, NESTED_VALUES, PHRASES, type PhraseCode, phrase, type Said } from './phrases.ts'

const FINDING = /^([^(]+?)(?: \((.*)\))?\.$/s
/** A template with no words of its own would fit any sentence. */
export const TEMPLATES = Object.entries(PHRASES).filter(([, template]) => /\w/.test(template.replace(/\{\w+\}/g, '')))

/** Each template is cut into its opening words and the parts after them: a name, the words that follow it, and so on. */
const PATTERNS = TEMPLATES.map(([code, template]) => {
  const [opening = '', ...parts] = template.split(/\{(\w+)\}/)
  return { code: code as PhraseCode, opening, parts }
})

/** The values with which a template gives this text, or undefined if it cannot. */
function valuesIn(text: string, opening: string, parts: string[]): Record<string, string> | undefined {
  if (parts.length === 0) return text === opening ? {} : undefined
  const closing = parts.at(-1) ?? ''
  if (!text.startsWith(opening) || !text.endsWith(closing)) return undefined
  const values: Record<string, string> = {}
  let rest = text.slice(opening.length, text.length - closing.length)
  for (let at = 0; at < parts.length - 2; at += 2) {
    const [name = '', following = ''] = parts.slice(at)
    const end = rest.indexOf(following)
    if (end < 1) return undefined
    values[name] = rest.slice(0, end)
    rest = rest.slice(end + following.length)
  }
  return rest ? { ...values, [parts.at(-2) ?? '']: rest } : undefined
}

/** The first phrase that is worded as this text, or else the text itself. */
export function recognised(text: string): Said {
  for (const { code, opening, parts } of PATTERNS) {
    const values: Record<string, Said> | undefined = valuesIn(text, opening, parts)
    if (!values) continue
    for (const [name, value] of Object.entries(values))
      if (NESTED_VALUES.includes(name)) values[name] = recognised(value as string)
    return phrase(code, values)
  }
  return text
}

/** The same for the reason of one of the guard's findings. One that the user wrote stays text. */
export function recognisedFinding(reason: string): Said {
  const [, english = '', subjects = ''] = FINDING.exec(reason) ?? []
  const why = recognised(english)
  return typeof why === 'string' ? recognised(reason) : aboutSubjects(why, subjects)
}
