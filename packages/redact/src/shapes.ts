// Secrets that are known by their shape or their place. Every repetition is bounded, so the time stays linear.
import { vendorTokens } from './secretlint.ts'
import { type Span, spansOf } from './spans.ts'

/** Sixteen letters and digits in a row, with some of each, which a name such as `sk-learn-v2` lacks. */
const RANDOM = String.raw`(?=[\w.~+/-]{0,200}?(?=[A-Za-z]{0,15}\d)(?=\d{0,15}[A-Za-z])[A-Za-z\d]{16})`

const TOKENS: Record<string, RegExp> = {
  'api-key': new RegExp(String.raw`\b(?:sk|rk|whsec)[-_]${RANDOM}[\w-]{16,}`, 'dg'),
  token: new RegExp(
    String.raw`\b(?:gh[pousr]_|github_pat_|glpat-|npm_|hf_|xox[abeprs]-|pypi-|trisoul_|GOCSPX-)${RANDOM}[\w-]{24,}`,
    'dg',
  ),
  'google-key': /(?<![\w+/])AIza[\w-]{35}(?![\w+/-])/dg,
  'aws-key-id': /\b(?:AKIA|ASIA)[0-9A-Z]{16}\b(?<!EXAMPLE)/dg,
  'aws-secret-key':
    /secret_?access_?key["']?[ \t]{0,4}[:=]>?[ \t]{0,4}["']?([A-Za-z\d/+]{40})(?![\w/+])(?<!EXAMPLEKEY)/dgi,
  jwt: /(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,}/dg,
  authorization: new RegExp(String.raw`\b(?:Bearer|Basic) ${RANDOM}([\w.~+/-]{16,}=*)`, 'dg'),
}

export const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:[^-]|-(?!----)){0,20000}(?:-----END [A-Z ]{0,40}-----)?/dg
/** A full line of a key, or its short last one. In JSON, `\n` stands between them. */
const KEY_LINE = /(?<!\\)[A-Za-z\d+/=]{60,}|(?<=\n|\\n)[A-Za-z\d+/=]{8,59}(?=(?:\s|\\[rn]){1,4}-----END)/dg

/** The last `@` ends a password, as it does for the programs that read such an address. */
export const URL_PASSWORD = /:\/\/[^\s:/@]{0,200}:([^\s/@]{1,200}(?:@[^\s/@"',;<>()?]{0,100}){0,3})@/dg

/** A value on a command line, unless it is a variable, a placeholder or the next flag. */
const VALUE = String.raw`(?:"([^"$\n]{1,200})"|'([^'\n]{1,200})'|(?![-$<{[%])([^\s"'\x60;|&，。]{1,200}))`
const AFTER_USER = String.raw`(?![$<{[%])([^\s"'\x60，。]{1,200})`
const withFlag = (programs: string, rest: string): RegExp =>
  new RegExp(String.raw`\b(?:${programs})\b(?:[^\n|;&]|\\\n){0,400}?\s${rest}`, 'dg')

const COMMAND_PASSWORDS: RegExp[] = [
  withFlag(String.raw`mysql\w{0,10}|mariadb|7za?|unrar`, String.raw`-p(?!\d+:\d)${VALUE}`),
  withFlag('mongo(?:sh|dump|restore|export|import)?|cqlsh|(?:docker|podman|az|oc|registry) login', `-p ?${VALUE}`),
  new RegExp(String.raw`\bsshpass -p ?${VALUE}`, 'dg'),
  withFlag('(?:redis|valkey)-cli', `-a ${VALUE}`),
  withFlag('sqlcmd|bcp|zip|unzip|mosquitto_[ps]ub', `-P ?${VALUE}`),
  withFlag('ldap(?:search|add|modify|delete|whoami)', `-w ?${VALUE}`),
  withFlag('curl', String.raw`(?:-[A-Za-z]{0,6}[uU] ?|--(?:proxy-)?user[ =])["']?[^\s:"']{0,100}:${AFTER_USER}`),
  withFlag('https?|xh', String.raw`(?:-a |--auth[ =])["']?[^\s:"']{1,100}:${AFTER_USER}`),
  withFlag('smbclient', String.raw`-U ?["']?[^\s%"']{1,100}%${AFTER_USER}`),
  withFlag('sqlplus', String.raw`\w{1,30}/([^\s@"'$]{1,200})@`),
  new RegExp(String.raw`\s-pass(?:in|out|word)? pass:${VALUE}`, 'dg'),
  new RegExp(String.raw`\s-(?:src|dest)?(?:store|key)pass ${VALUE}`, 'dg'),
  // After a blank it must hold a digit or be quoted, since prose speaks of "the --password option".
  new RegExp(
    String.raw`--(?:[a-z]{1,12}-){0,2}(?:(?:require)?pass(?:word|wd|phrase)?|token|secret|api-?key)(?:=| (?=["']|\S{0,200}\d))${VALUE}`,
    'dg',
  ),
  new RegExp(String.raw`\b(?:MYSQL_PWD|SSHPASS|REDISCLI_AUTH)=${VALUE}`, 'dg'),
  /\b(?:IDENTIFIED BY|(?:WITH|ENCRYPTED|LOGIN) PASSWORD) '([^'\n]{1,200})'/dgi,
]

/** Each line of a private key by itself, so that a text keeps its lines when they are masked. */
export function keyLines(text: string): Span[] {
  return spansOf(text, PRIVATE_KEY, '').flatMap((key) =>
    spansOf(text.slice(key.start, key.end), KEY_LINE, 'private-key').map(({ start, end, name }) => ({
      start: key.start + start,
      end: key.start + end,
      name,
    })),
  )
}

/** In output that is printed as JSON, the `n` of `\n` would be taken for the start of the next word. Places are kept. */
const withLineEnds = (text: string): string => text.replace(/\\[nrt]/g, ' \n')

/** Strings that can be nothing but a secret. */
export function tokensIn(text: string): Span[] {
  const lines = withLineEnds(text)
  const own = Object.entries(TOKENS).flatMap(([name, pattern]) => spansOf(lines, pattern, name))
  return [...vendorTokens(lines), ...own, ...keyLines(text)]
}

const CODE: RegExp[] = [
  // `{self.password}`, `#{password}`, `%(password)s`, `$db_password`
  /^#?\{[A-Za-z_@][\w.()[\]'"]*\}$|^%\(\w+\)s$|^\$[A-Za-z_]+$/,
  // What stands between two strings, as in `'…:' + db.password + '@…'`
  /^["']? ?[+.,] ?[$A-Za-z_][\w.$()[\]>-]* ?[+.,] ?["']?$/,
  /^\.\$[a-z]\w*\[$/,
  // Docker's `--secret id=npmrc,src=…`
  /^(?:id|type|source)=/,
]

/** Whether what stands in a password's place is source that puts one there. */
export const isCode = (value: string): boolean => CODE.some((pattern) => pattern.test(value))

/** What stands where an address or a command line takes a password. It may be only an example. */
export function passwordsIn(text: string): Span[] {
  // A password may itself hold a backslash.
  return [...new Set([text, withLineEnds(text)])].flatMap((one) =>
    [URL_PASSWORD, ...COMMAND_PASSWORDS].flatMap((pattern) => spansOf(one, pattern, 'password')),
  )
}
