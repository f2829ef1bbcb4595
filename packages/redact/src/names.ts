// What a variable's name says about its value.

/** `apiKey`, `api-key` and `api.key` are all `API_KEY`. */
const wordsOf = (name: string): string => name.replace(/(?<=[a-z\d])(?=[A-Z])|[.: -]/g, '_').toUpperCase()

const PASSWORD =
  /(?:^|_)(?:PASS|PWD?)(?:$|[_\d])|(?<!BY|COM)PASS$|PASSW(?:OR)?D|PASS_?(?:PHRASE|CODE)|MNEMONIC|(?:SEED|RECOVERY)_(?:PHRASE|WORDS)|密码|口令/
const KEY =
  /(?:API|APP|ACCESS|ACCOUNT|AUTH|CLIENT|CONSUMER|CRYPT(?:ION)?|AES|HMAC|JWT|LICEN[CS]E|MASTER|PRIV(?:ATE)?|SERVICE|SHARED|SIGN(?:ING)?|SUBSCRIPTION|LOGGED_IN|NONCE)_?KEY|SECRET|TOKEN(?!IZ)|CREDENTIAL|_(?:SK|SALT|PEPPER)$|密钥/
/** In source, these mostly name something else: the key of a map, say. */
const PERHAPS_KEY = /(?:^|_)(?:KEYS?|SK|AK|PAT|AUTH|SALT|PEPPER|DSN|WEBHOOK)(?:$|[_\d])|KEY$/
/** Such a variable says something about a secret, and does not hold it. */
const ABOUT =
  /^(?:OLD)?PWD$|PUBLISHABLE|PUBLIC_?KEY|_(?:FILE|PATH|DIR|SOCK|NAME|USER|USERNAME|EMAIL|HOST|DOMAIN|HEADER|TYPE|MODE|METHOD|PROVIDER|ALGORITHM|PREFIX|VERSION|TTL|EXPIRY|EXPIRES_IN|TIMEOUT|LIMIT|LENGTH|REGEXP?|PATTERN|FORMAT|CHARS|ALPHABET|POLICY|FROM)$/
/** What is random and yet no secret. */
const IDENTIFIER =
  /(?:^|_)(?:IDS?|[GU]UID|SID|ARN|SHA\d*|HASH|DIGEST|CHECKSUM|ETAG|FINGERPRINT|COMMIT|REV(?:ISION)?|TAG|IMAGE|MODEL|ADDRESS|CONTRACT|BUCKET|LINEAGE|TENANT|PUBLIC|PUB|CERT(?:IFICATE)?)$|HASHED_|(?:PAGE|NEXT|CONTINUATION|SYNC)_TOKEN$/

/**
 * - `password`: a person may have chosen it.
 * - `key`: a program made it, as a rule.
 * - `perhaps`: a secret in a secret file, and seldom elsewhere.
 * - `identifier` and `about`: no secret, however it looks.
 */
export type NameKind = 'password' | 'key' | 'perhaps' | 'identifier' | 'about' | 'unknown'

export function kindOfName(name: string): NameKind {
  const words = wordsOf(name)
  if (ABOUT.test(words)) return 'about'
  const isSecret = [PASSWORD, KEY, PERHAPS_KEY].some((pattern) => pattern.test(words))
  if (IDENTIFIER.test(words)) return isSecret ? 'perhaps' : 'identifier'
  if (PASSWORD.test(words)) return 'password'
  if (KEY.test(words)) return 'key'
  return isSecret ? 'perhaps' : 'unknown'
}

/** In source, `passwordField` and `tokenCount` are far more common than `password_for_alice`. */
const LAST_WORD =
  /(?:PASS(?:W(?:OR)?D|CODE)?|PWD|PHRASE|MNEMONIC|KEY|SECRET|TOKEN|CREDENTIAL|_SK|SALT|PEPPER|密码|密钥|口令)S?(?:_?\d+|_(?:BASE|VALUE|STR(?:ING)?|HEX|B64|BASE64|PROD(?:UCTION)?|LIVE|STAGING|DEV|WO|V\d))?$/

export const endsAsASecret = (name: string): boolean => LAST_WORD.test(wordsOf(name))

/** Whether all of an address under this name is a secret. */
export const namesASecretAddress = (name: string): boolean => /WEBHOOK|SENTRY_DSN/.test(wordsOf(name))
