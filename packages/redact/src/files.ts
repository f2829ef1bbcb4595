// Which files are meant to hold secrets.
import { basename, sep } from 'node:path'

const SECRET_FILE =
  /^(?:\.env(?:[._-].*|rc)?|.+\.env|\.dev\.vars|\.flaskenv|\.(?:npmrc|yarnrc\.yml|pypirc|git-credentials|my\.cnf|pgpass)|[._]netrc|pgpass\.conf|kubeconfig|.+\.tfstate(?:\.backup)?|(?:.*[._-])?(?:secrets?|credentials?|service-?account[\w-]*)(?:\.(?:json|ya?ml|toml|ini|txt|properties|conf))?|(?:auth|local\.settings)\.json|(?:local|key|keystore|gradle)\.properties|.+\.(?:tfvars(?:\.json)?|pem|key)|id_(?:rsa|dsa|ecdsa|ed25519))$/i
/** A name with such a word in it, as `wp-config.php` and `appsettings.Production.json` have. */
const SETTINGS_FILE =
  /^(?:.*[._-])?(?:conf(?:ig(?:uration)?)?|(?:app)?settings|compose|application|bootstrap|database|values|secrets?|credentials?)(?:[._-].*)?\.(?:json|ya?ml|toml|xml|py|php|rb|[cm]?[jt]s|exs)$|\.(?:properties|ini|cfg|conf|config)$/i
/** As `config/production.json` and Django's `settings/production.py` are. */
const IN_SETTINGS_FOLDER =
  /(?:^|\/)(?:conf(?:igs?)?|settings)\/(?:environments\/|initializers\/)?[^/]+\.(?:json|ya?ml|toml|xml|py|php|rb|[cm]?js|exs)$/
const SOURCE_FILE = /\.(?:py|php|rb|[cm]?[jt]s|exs)$/i
const TEST_FILE = /(?:^|[/._-])(?:tests?|specs?|fixtures?|testdata)[/._-]/i
const EXAMPLE_FILE = /[._-](?:example|sample|template|dist)(?:\.|$)/i
/** `locales/en/auth.json` holds the words of a login page. */
const TRANSLATION =
  /(?:^|\/)(?:_?locales?|i18n|l10n|lang(?:uage)?s?|translations?|messages)\/[a-z]{2}(?:[-_]\w{2,4})?\/[^/]+\.(?:json|ya?ml|php)$|(?:messages|bundle|_[a-z]{2})\.properties$/i

/** A secret file is there to hold secrets. A file of settings may hold some, among much else. */
export type FileKind = 'secret' | 'settings'

/** `path` is from the workspace, since a folder above that says nothing of the file. */
export function kindOfFile(path: string): FileKind | undefined {
  const name = basename(path)
  const slashed = path.replaceAll(sep, '/')
  const holdsSettings = SETTINGS_FILE.test(name) || IN_SETTINGS_FOLDER.test(slashed)
  const kind = SECRET_FILE.test(name) ? 'secret' : holdsSettings ? 'settings' : undefined
  if (!kind || EXAMPLE_FILE.test(name)) return undefined
  return TRANSLATION.test(slashed) || (kind === 'settings' && TEST_FILE.test(slashed)) ? undefined : kind
}

/** Source such as `secrets.py`, in which a long random string is a key whatever its name. */
export const isSourceOfSecrets = (fileName: string): boolean =>
  /^(?:secrets?|credentials?)\./i.test(fileName) && isSource(fileName)

/** In source, a value without quotes is code. */
export const isSource = (fileName: string): boolean => SOURCE_FILE.test(fileName)
