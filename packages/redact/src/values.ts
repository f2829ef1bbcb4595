// What a value looks like: a reference, a fixture, words, a password that someone chose, or a random string.

export const MIN_SECRET_CHARS = 8
export const MAX_SECRET_CHARS = 8000
/** As `noiseOf` counts it. Words with a number or two have less. */
const RANDOM_NOISE = 4

const WORD = '(?:[A-Z]?[a-z]{1,14}|[A-Z]{1,14})'
const PLAIN_WORDS = new RegExp(`^${WORD}(?:[-_. ]${WORD})*$`)
/** Google's passwords for apps, which would pass for four words. */
const APP_PASSWORD = /^(?:[a-z]{4} ){3}[a-z]{4}$/
const STANDS_FOR_ONE =
  /^\$(?:\{|\(|[A-Z_]+$)|\$\(|^`|^\{\{.*\}\}|^\{\w+\}$|^<.*>$|^%\w+%$|^%env\(|^\[(?:masked:|redacted)|^(.)\1*$|^\d+000$/
const PATH = /^(?:\.{1,2}|~)\/|^[A-Z]:\\|^(?:\/[a-z.][a-z\d._-]*){2,}$|^[\w./-]+\.(?:json|pem|key|p12|crt|txt)$/

/** A machine with its port, a cloud's region, or a route, as `AUTH_SERVER` and `SECRETS_REGION` hold. */
const PLACE = /^(?:localhost|[a-z\d-]+(?:\.[a-z\d-]+)+):\d{2,5}$|^[a-z]{2}(?:-[a-z]+)+-\d$|^\/[a-z]+(?:-[a-z]+)*\/?$/

/** A template, a format or a pattern. A generated password may hold one of these by chance. */
const TEMPLATE =
  /[$#%]?\{[\w.:$ ()[\]'"-]{0,80}\}|\$\{\w|%(?:\(\w+\))?[sdvq](?![A-Za-z\d])|<\/?[a-z][\w -]*>|\[\^|\(\?[:!=<]|\\[dswx]|\w\(\)|\.\$[a-z]/
const NO_SECRET: RegExp[] = [
  // A variable or its name, a tag of a template, a range in a pattern, or something left out
  /^\$[A-Za-z_]+\d?$|^[A-Z]{2,}\d{0,3}(?:_(?:[A-Z]+|[a-z])\d{0,3})+$|^<%|a-z|0-9|\.\.\.|…|\*\*\*/,
  // Hashed or encrypted already
  /^\$[\w-]{1,20}\$.*\$|^pbkdf2|^ENC[([]/,
  // An address on the web, in a cloud, of a mailbox or of a machine
  /:\/\/|^arn:|^[\w.+-]+@[a-z\d-]+(?:\.[a-z]+)+$|^[\da-f]{0,4}(?::[\da-f]{0,4}){3,}(?:\/\d+)?$/i,
  // A file, a module, or a rate such as `5/m/user`
  /^[\w./@-]+\.(?:[cm]?[jt]sx?|css|html|png|svg|ya?ml|xml|php|py)$|^[a-z\d_.,@-]+(?:\/[a-z\d_.,@-]+){2,}$/,
  // Rules for a form's field, such as `required|min:8`
  /^[a-z_]{3,}(?::[\w,]+)?(?:\|[a-z_]{3,}(?::[\w,]+)?)+$/,
  // A date
  /^\d{4}-\d\d-\d\d/,
]

/** The words that people put in a value to say that it is made up. */
const FIXTURE_WORD =
  /p[a@][s$]{2}w[o0]?r?d|pass(?:phrase)?|secret|token|test|example|sample|dummy|fake|mock|demo|placeholder|change[-_ ]?(?:me|it|this)|replace|invalid|wrong|your|(?<![a-z])(?:foo|bar|baz|key|here|todo|some|my|new|old|not)(?![a-z])/gi
const SEQUENCES = [
  '01234567890',
  '09876543210',
  'abcdefghijklmnopqrstuvwxyz',
  'zyxwvutsrqponmlkjihgfedcba',
  'qwertyuiop',
  'asdfghjkl',
]
const RUNS_OF_FOUR = SEQUENCES.flatMap((all) => Array.from(all.slice(3), (_, at) => all.slice(at, at + 4)))
const FIXTURE_RUN = new RegExp(`(?:${RUNS_OF_FOUR.join('|')}|abc|123|xyz|deadbeef)\\d*|(.)\\1{3,}`, 'gi')

const PIECE = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|[^\p{L}\s_.,:/=-]+/gu
const HARD_TO_SAY = /^[^aeiouy]*$|[^aeiouy]{5}|^[^aeiouys][^aeiouy]{2}|q[^u]|[jvx][^aeiouytp]|^.{0,2}$/i
const HARD_SPOT = /[^aeiouy]{4}|[jqvxz](?![aeiouy])/gi

/** Long runs of letters may be several words, so one hard spot does not count against them. */
const isWord = (letters: string): boolean =>
  letters.length < 8 ? !HARD_TO_SAY.test(letters) : (letters.match(HARD_SPOT)?.length ?? 0) <= letters.length / 8

/** How many pieces of a value are words, and how much else it holds. `oauth2Token` has a noise of 1, `x7Kq9!` of 5. */
function noiseOf(value: string): { noise: number; words: number } {
  const count = { noise: 0, words: 0 }
  for (const piece of value.match(PIECE) ?? []) {
    if (!/[a-z]/i.test(piece)) count.noise += /\d/.test(piece) ? Math.ceil(piece.length / 4) : 1
    else if (isWord(piece)) count.words++
    else count.noise += Math.ceil(piece.length / 3)
  }
  return count
}

const withoutFixtures = (value: string): string => value.replace(FIXTURE_WORD, ' ').replace(FIXTURE_RUN, ' ')
const fitsASecret = (value: string): boolean => value.length >= MIN_SECRET_CHARS && value.length <= MAX_SECRET_CHARS
const isReference = (value: string): boolean => [STANDS_FOR_ONE, PATH, PLACE].some((pattern) => pattern.test(value))

/** Masking a short or ordinary value would hide it in all the text where it is no secret. */
export function isWorthMasking(value: string): boolean {
  if (!fitsASecret(value) || isReference(value)) return false
  return APP_PASSWORD.test(value) || !PLAIN_WORDS.test(value) || isRandom(value)
}

/** Whether a value stands for itself, and is long enough to be a secret. */
export const isLiteral = (value: string): boolean =>
  fitsASecret(value) &&
  !isReference(value) &&
  !NO_SECRET.some((pattern) => pattern.test(value)) &&
  (!TEMPLATE.test(value) || isNoiseThroughout(value))

function isNoiseThroughout(value: string): boolean {
  const { noise, words } = noiseOf(value)
  return noise >= 6 * words && noise >= value.length / 2.5 && /\d/.test(value) && /[a-z]/.test(value)
}

/** Whether a program made it. A random string may hold `test` by chance, so what is left beside that is judged. */
export function isRandom(value: string): boolean {
  const rest = withoutFixtures(value)
  if (rest.length < value.length * 0.75 || /\s/.test(value) || !/[A-Za-z]/.test(rest)) return false
  if (/^(?=.*\d)[\da-f]{20,}$/i.test(value)) return true
  // Without a digit, only letters alone can be told from code.
  if (!/\d|^[A-Za-z+/=]+$/.test(rest) && (rest.match(/[a-z][A-Z]/g)?.length ?? 0) < 2) return false
  const { noise, words } = noiseOf(rest)
  return noise >= RANDOM_NOISE && noise >= 2 * words
}

/** Random, and too long for anything but a key or an identifier. */
export const isLongRandom = (value: string): boolean =>
  /^[\w+/=.~:-]+$/.test(value) && /[A-Za-z\d+/]{16}|[\w-]{30}/.test(value) && isLiteral(value) && isRandom(value)

/** A password with signs in it that a program made, whatever its name. */
export const isGenerated = (value: string): boolean =>
  value.length >= 12 && /[!@#$%^&*?]/.test(value) && isLiteral(value) && isRandom(value) && isNoiseThroughout(value)

/** Drawn from the whole keyboard, as WordPress's salts are. By chance, such a value often has a blank or a bit of code. */
export function isSalt(value: string): boolean {
  const { noise, words } = noiseOf(value)
  const signs = new Set(value.match(/[^\p{L}\d\s]/gu))
  return signs.size >= 6 && new Set(value).size >= 26 && noise >= 16 && noise >= 3 * words && !/a-z|0-9/.test(value)
}

/** Whether it is made of nothing but what fixtures are: `password123`, `my-secret-1`. */
export const isMadeUp = (value: string): boolean => !/\p{L}{3}|\d{8}/u.test(withoutFixtures(value)) && !isRandom(value)

/** As a person meets the rules for a password, such as `Summer2024!`, and with no sign of a fixture. */
export function isChosen(value: string): boolean {
  const kinds = [/[a-z]/, /[A-Z]/, /[!@#$%^&*+?~]/].filter((kind) => kind.test(value))
  return /^[!-~]+$/.test(value) && /\d/.test(value) && kinds.length >= 2 && withoutFixtures(value) === value
}

/** `least` words or more, none of which says that they only stand in for a secret. */
export function isPhrase(value: string, least: number): boolean {
  const words = value.split(/[\s_-]+/)
  return fitsASecret(value) && words.length >= least && words.every(isPhraseWord) && !saysMadeUp(words)
}

const isPhraseWord = (word: string): boolean => /^[\p{L}\d',.!]{1,15}$/u.test(word)
/** A wallet's twelve words come from a list that has `example` and `key` in it. */
function saysMadeUp(words: string[]): boolean {
  const madeUp = words.filter((word) => word.replace(FIXTURE_WORD, '') === '')
  return madeUp.length > Math.floor(words.length / 6)
}

/** The words from which a wallet's keys are made. */
export const isMnemonic = (value: string): boolean =>
  /^(?:[a-z]{3,8}\s+){11,23}[a-z]{3,8}$/.test(value) && isPhrase(value, 12)
