// A literal that is given to a secret's name, in any language or format. Every repetition is bounded, and a value is
// read only after such a name, so the time stays linear.
import { endsAsASecret, kindOfName, type NameKind } from './names.ts'
import { type Span, spansOf } from './spans.ts'
import {
  isChosen,
  isLiteral,
  isLongRandom,
  isMadeUp,
  isMnemonic,
  isPhrase,
  isRandom,
  isSalt,
  MAX_SECRET_CHARS,
  MIN_SECRET_CHARS,
} from './values.ts'

/** In a file of settings, what is given to `password` is one. In source it is more often a label or a fixture. */
export type Place = 'settings' | 'anywhere'

const NAME_PART = 'pass|pwd|secret|token|key|credential|mnemonic|phrase|salt|pepper|_sk|密码|密钥|口令'
/** Few words have such a part, so that is looked for first, and the name is read back from its end. */
const NAME = new RegExp(String.raw`(?:${NAME_PART})[\w.-]{0,40}(?![\w.-])(?<=([\w.密码钥口令-]{1,80}))`, 'gi')

const BLANK = '[ \\t]{0,40}'
/** JSON inside JSON has backslashes before its quotes. */
const QUOTE = String.raw`\\{0,7}["'\x60]`
/** With what `grep -n`, `cat -n` or a diff puts before the line. */
const NEXT_LINE = String.raw`\r?\n(?:[^\s:]{0,200}?[ \t]{0,8}\d{1,7}[:\t-]|[+-](?=[ \t]))?${BLANK}`
const GAP = `${BLANK}(?:${NEXT_LINE})?`
const TYPE = String.raw`(?::${BLANK}[&\w][\w.<>[\]|?' ]{0,30}?| string|\[\d{0,4}\])`
const CALL = String.raw`(?:(?:new )?[\w.:[\]]{1,30}\(|\(${GAP})`

/** What leads from a name to a value that may have no quotes. */
const TO_ANY_VALUE = [
  // A name and a value as two fields, as Kubernetes, Terraform and .NET have them
  String.raw`(?:${QUOTE})?(?:,|:? ?\{)?${GAP}(?:${QUOTE})?(?:[Vv]alue|ParameterValue|default)(?:${QUOTE})?${BLANK}[:=]${BLANK}`,
  // YAML's `>-` and `|`
  `:${BLANK}[>|][+-]?${BLANK}${NEXT_LINE}`,
  // `=`, `:`, `:=`, `=>`, Make's `?=`, and the shell's `:-`
  String.raw`(?:${QUOTE}\]?)?${BLANK}(?::-|[:?]?=(?![=>~])|=>|:(?!:)|：)${BLANK}`,
  // XML
  String.raw`(?:${QUOTE})?>(?:<!\[CDATA\[)?`,
  // `.netrc`, `redis.conf`, a Dockerfile's `ENV`
  String.raw`(?<=(?:^|login \S{1,100} |ENV )${BLANK}[\w.-]{1,80})[ \t]{1,40}(?=\S{8,200}${BLANK}(?:$|machine ))`,
]
/** What leads only to a value in quotes: a type, a line break, an argument, a fallback, a comparison, `#define`. */
const TO_QUOTED_VALUE = String.raw`(?:${QUOTE})?[\])]?(?:${TYPE}?${BLANK}(?::?=|=>|:|,(?: default=)?|\|\||\?[?:]|or|[=!]==?)${GAP}${CALL}?|\(|[ \t]{1,40})`

const QUOTED = String.raw`(?:[bruL@]|u8)?(?<quote>"""|'''|${QUOTE})(?<quoted>(?:(?!\k<quote>)(?:\\.|[^\\\n])){${MIN_SECRET_CHARS},${MAX_SECRET_CHARS}})\k<quote>`
/** Without quotes a value ends at a blank, a closing tag, or the next field of an address or a connection string. */
const BARE = String.raw`(?<bare>(?:(?![&;,][A-Za-z][\w ;]{1,30}[=:]|<\/|\]\]>|\\[nr"'])[^\s"'\x60]){${MIN_SECRET_CHARS},${MAX_SECRET_CHARS}})`
const VALUES = [
  `(?:${[...TO_ANY_VALUE, TO_QUOTED_VALUE].join('|')})${QUOTED}`,
  `(?:${TO_ANY_VALUE.join('|')})${BARE}`,
].map((pattern) => new RegExp(pattern, 'dmy'))

/** A call, an index, a field, a variable or a generic type, where a bare value could stand. */
const EXPRESSION =
  /^[-+!&*@$([{<:]*(?:[A-Za-z_]\w{0,30}?[a-z_]{2}\w{0,30}|[a-z]\d?|[A-Z_]{2,30})(?:[([<{]|[?!]?\.[A-Za-z_]|->|::)|^[&*$@:][A-Za-z_]+\d*$|^0x[\da-f]{1,16}$|^\/.*\/[a-z]*$/
/** An identifier such as `oauth2Token`, or what has brackets or operators. Among settings, either may be a password. */
const LIKE_CODE = /^[A-Za-z_]+\d{1,3}[A-Za-z_]*$|[()[\]{}]|\|\||&&|,[A-Za-z_$][\w.$]*[=:]/
const VARIABLE = /^[A-Z][A-Z\d_]*$/

/** `host:port:database:user:password`, and not the middle of an IPv6 address. */
const PGPASS_LINE =
  /(?<=[\w*]):(?<!:[\da-f]{0,4}:[\da-f]{1,4}:)(?:\d{4,5}|\*):(?:[A-Za-z_][\w-]{0,62}|\*):(?:[A-Za-z_][\w.@-]{0,62}|\*):(\S{8,200})$/dgm

function isSecretOfKind(kind: NameKind, value: string, place: Place): boolean {
  if (place === 'settings' && isSalt(value)) return true
  if (!isLiteral(value)) return false
  if (place === 'settings') {
    if (kind === 'perhaps') return isLongRandom(value)
    const isMixed = /^\S+$/.test(value) && /\d|\w[!@#$%^&*+?~]/.test(value) && !isMadeUp(value)
    if (kind === 'password' ? isMixed || isPhrase(value, 3) : isChosen(value)) return true
  }
  if (kind === 'password') return isRandom(value) || isChosen(value) || isMnemonic(value)
  return kind === 'key' && value.length >= 12 && isRandom(value)
}

function kindOfLiteral(name: string): NameKind | undefined {
  // `DB_PASSWORD_REPLICA` is written as an environment's variables are, and `passwordField` is not.
  const isVariable = VARIABLE.test(name)
  if (!isVariable && !endsAsASecret(name)) return undefined
  const kind = kindOfName(name)
  if (kind === 'perhaps' && isVariable && name.endsWith('_KEY')) return 'key'
  return kind === 'password' || kind === 'key' || kind === 'perhaps' ? kind : undefined
}

export function isSecretLiteral(name: string, value: string, place: Place): boolean {
  const kind = kindOfLiteral(name)
  return kind !== undefined && isSecretOfKind(kind, value, place)
}

/** What closes the code or the sentence around a bare value is no part of it. */
function withoutClosers(bare: string): string {
  let end = bare.length
  const closes = (sign = ''): boolean =>
    ',;.'.includes(sign) || (sign === ')' && !bare.includes('(')) || (sign === '}' && !bare.includes('{'))
  while (end > 0 && bare.length - end < 4 && closes(bare[end - 1])) end--
  return bare.slice(0, end)
}

/** The value that follows a name which ends at `from`. */
function valueAfter(text: string, from: number): { start: number; value: string; isBare: boolean } | undefined {
  for (const pattern of VALUES) {
    pattern.lastIndex = from
    const { quoted, bare } = pattern.exec(text)?.indices?.groups ?? {}
    if (quoted) return { start: quoted[0], value: text.slice(...quoted), isBare: false }
    if (bare) return { start: bare[0], value: withoutClosers(text.slice(...bare)), isBare: true }
  }
  return undefined
}

export const mentionsASecret = (text: string): boolean => text.search(NAME) >= 0

/** Values in quotes, and those without, may each be judged as in a file of settings. */
export function literalsIn(text: string, places: { quoted?: Place; bare?: Place } = {}): Span[] {
  const spans = spansOf(text, PGPASS_LINE, 'password').filter(({ start, end }) =>
    isSecretLiteral('password', text.slice(start, end), 'settings'),
  )
  for (let match = NAME.exec(text); match; match = NAME.exec(text)) {
    const found = valueAfter(text, NAME.lastIndex)
    if (!found) continue
    const { start, value, isBare } = found
    const name = (match[1] ?? '').replace(/^[.-]+/, '')
    // A test runner's verdict, which the test's name follows.
    if (name === 'PASS' && isBare && text[NAME.lastIndex] === ':') continue
    const place = (isBare ? places.bare : places.quoted) ?? 'anywhere'
    const isCode = isBare && (EXPRESSION.test(value) || (place === 'anywhere' && LIKE_CODE.test(value)))
    const isSecret = !isCode && isSecretLiteral(name, value, place)
    if (isSecret) spans.push({ start, end: start + value.length, name })
    // Another value may hold names of its own, as a connection string does. A long bare one is read only once.
    if (isSecret || (isBare && value.length > 200)) NAME.lastIndex = start + value.length
  }
  return spans
}
