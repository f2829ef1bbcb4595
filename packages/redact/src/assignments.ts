// What looks like `NAME=value` in a text, whatever its format. It finds what no parser reports: a line that is commented
// out, a part of a file in a diff, and a file with a mistake in it.
import type { Entry } from './formats.ts'
import { MAX_SECRET_CHARS } from './values.ts'

const UP_TO_MAX = `{0,${MAX_SECRET_CHARS}}`
const QUOTED = [
  `"""([^]${UP_TO_MAX}?)"""`,
  `'''([^]${UP_TO_MAX}?)'''`,
  String.raw`"((?:[^"\\]|\\[^])${UP_TO_MAX})"`,
  `'([^']${UP_TO_MAX})'`,
  String.raw`\x60([^\x60\s]${UP_TO_MAX})\x60`,
  String.raw`<<-?[A-Z]{1,20}\r?\n([^]${UP_TO_MAX}?)\n[ \t]{0,40}[A-Z]{1,20}$`,
]
/** Without quotes, a value ends at a blank, or at a `;` if a command follows that. A `{` or `[` may open a map or a list. */
const BARE = String.raw`((?:[a-z]{4} ){3}[a-z]{4}$|[^\s;]+(?=;(?:\S*[ \t]+[^\s#]|$))|(?![{[]+(?:[\s"'\\]|$))\S+)`
/** As dotenv, INI, TOML, YAML, JSON, HCL and most languages write it. */
const ASSIGNMENT = new RegExp(
  String.raw`(?<![\p{L}\w.-])([\p{L}\w.-]{1,100})["']?[ \t]*(?:=>|[:=])[ \t]*(?:${QUOTED.join('|')}|${BARE})`,
  'gmu',
)

export interface Assignment extends Entry {
  isQuoted: boolean
}

export function assignmentsIn(text: string): Assignment[] {
  return Array.from(text.matchAll(ASSIGNMENT), ([, name = '', ...values]) => ({
    name,
    value: values.find((value) => value !== undefined)?.trim() ?? '',
    isQuoted: values.at(-1) === undefined,
  }))
}
