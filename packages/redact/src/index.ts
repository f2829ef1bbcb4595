export const REDACTED = '[redacted]'

const SECRET_NAME =
  '(?:api[_-]?key|access[_-]?key|secret[_-]?key|private[_-]?key|secret|token|passw(?:or)?d|passphrase|credentials?|密码|密钥|口令)'

/** Each pattern matches the secret alone. Every repetition is bounded or cannot overlap, so the time stays linear. */
const PATTERNS: RegExp[] = [
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:[^-]|-(?!----)){0,20000}(?:-----END [A-Z ]{0,40}-----)?/g,
  /\b(?:sk|rk)[-_](?=[\w-]{0,200}\d)[\w-]{16,}/g,
  /\b(?:gh[pousr]_|github_pat_|glpat-|npm_|hf_|xox[abeprs]-|pypi-|trisoul_|AIza)(?=[\w-]{0,200}\d)[\w-]{24,}/g,
  /\b(?:AKIA|ASIA)[0-9A-Z]{16}\b/g,
  /(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,}/g,
  // The password in a URL.
  /(?<=:\/\/[^\s:/@]{0,200}:)[^\s/@]{1,200}(?=@)/g,
  /(?<=\b(?:Bearer|Basic) )(?=[\w.~+/-]{0,200}[\d=])[\w.~+/-]{16,}=*/g,
  // A value given to a name such as DB_PASSWORD. Code has the same shape (`token = readToken()`), so the value must
  // be quoted, hold a digit, or be set as an environment variable is.
  new RegExp(String.raw`(?<=${SECRET_NAME}["']?[ \t]{0,4}[:=][ \t]{0,4}["'])(?![$<{[])[^\s"']{6,500}(?=["'])`, 'gi'),
  new RegExp(
    String.raw`(?<=${SECRET_NAME}(?:[ \t]{0,4}[:=：是][ \t]{0,4}| is ))(?=[\w!@#%^&*+/=.~-]{0,200}\d)(?=\d{0,200}[a-z])[\w!@#%^&*+/=.~-]{6,500}(?![\w(.])`,
    'gi',
  ),
  /(?<=\b[A-Z_]{0,60}(?:KEY|SECRET|TOKEN|PASSWORD|PASSWD)=)(?![$<{["'])\S{6,500}/g,
]

/** Replaces what looks like a key, token or password. It knows shapes, so a secret of no known shape passes. */
export function redact(text: string): string {
  return PATTERNS.reduce((rest, pattern) => rest.replace(pattern, REDACTED), text)
}

export function holdsSecret(text: string): boolean {
  return redact(text) !== text
}
