// What masking costs a project that holds no real secret, what it misses, and how fast it is.
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, join, relative, resolve } from 'node:path'
import { Problem } from '@trisoul/problems'
import { Masker, WorkspaceMasker } from '@trisoul/redact'
import { type Measurement, round, tableOf } from '../figures.ts'

const MAX_FILE_BYTES = 1024 * 1024
const NOT_THE_PROJECTS = ['.git', 'node_modules']
/** A line of a private key, a JWT or a vendor's token. Nothing tells one that was made for a test from a real one. */
const BY_SHAPE = /\[masked:(?:private-key|jwt|api-key|google-key|aws-[\w-]+|[a-z\d]+-token|[\w.-]+\.(?:pem|key)):/
const PASSWORDS = 2000
const LETTERS_AND_DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789'
const ALPHABETS = {
  hex: '0123456789abcdef',
  'letters and digits': LETTERS_AND_DIGITS,
  'with symbols': `${LETTERS_AND_DIGITS}!@#$%^&*()-_=+`,
}

const key = (): string => 'bench'

function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name)
    if (entry.isDirectory()) return NOT_THE_PROJECTS.includes(entry.name) ? [] : filesIn(path)
    return entry.isFile() && statSync(path).size <= MAX_FILE_BYTES ? [path] : []
  })
}

/** Reads each text file as the agent's `read` does, and edits each line that comes back masked. */
function survey(folder: string) {
  const masker = new WorkspaceMasker(folder, {}, key)
  const row = {
    project: basename(folder),
    lines: 0,
    'masked by shape': 0,
    'masked otherwise': 0,
    'edits that apply': 0,
  }
  const listed: string[] = []
  for (const path of filesIn(folder)) {
    const text = readFileSync(path, 'utf8')
    if (text.includes('\0')) continue
    const lines = text.split(/\r?\n/)
    row.lines += lines.length
    for (const [at, shown] of masker.maskJson(lines).entries()) {
      if (shown === lines[at]) continue
      const edited = masker.restore(`${shown} // edited`, text)
      if ('text' in edited && edited.text === `${lines[at]} // edited`) row['edits that apply']++
      const isByShape = BY_SHAPE.test(shown)
      row[isByShape ? 'masked by shape' : 'masked otherwise']++
      const from = Math.max(0, shown.indexOf('[masked:') - 60)
      if (!isByShape) listed.push(`${relative(folder, path)}:${at + 1}: ${shown.slice(from, from + 140).trim()}`)
    }
  }
  return { row, listed }
}

/** The share of generated passwords that are masked in ordinary source. They are the same in each run. */
function shareMasked(alphabet: string, length: number): string {
  let masked = 0
  for (let seed = 0; seed < PASSWORDS; seed++) {
    const bytes = createHash('sha512').update(String(seed)).digest().subarray(0, length)
    const password = Array.from(bytes, (byte) => alphabet[byte % alphabet.length]).join('')
    if (!new Masker(key).mask(`connect(password="${password}")`).includes(password)) masked++
  }
  return `${round((100 * masked) / PASSWORDS, 1)}%`
}

const OUTPUTS: Record<string, (line: number) => string> = {
  'a test log': (line) => `ok ${line} - renders the list of orders (${line % 97} ms)\n`,
  'source full of such names': (line) => `  const token${line % 9} = await keys.get(user.password, secret)\n`,
  'a new secret on each line': (line) => `password="${createHash('md5').update(String(line)).digest('hex')}"\n`,
  'one line of names': () => 'token=key:password=',
}

/** The processor's time, which other programs disturb less than the clock's. */
function millisecondsFor(lineAt: (line: number) => string, megabytes: number): number {
  const text = Array.from({ length: (megabytes * 1e6) / lineAt(1000).length }, (_, line) => lineAt(line)).join('')
  const masker = new Masker(key)
  masker.learn([{ name: 'KEY', value: 'q7Zp2-vX9wLm4' }])
  const before = process.cpuUsage()
  masker.maskJson(text)
  return Math.round(process.cpuUsage(before).user / 1000)
}

function withoutProjects(): Measurement {
  const caught = Object.entries(ALPHABETS).map(([name, alphabet]) => ({
    'generated password': name,
    ...Object.fromEntries([8, 12, 16, 32].map((length) => [`${length} characters`, shareMasked(alphabet, length)])),
  }))
  const speed = []
  for (const [output, lineAt] of Object.entries(OUTPUTS))
    speed.push({ output, '1 MB, ms': millisecondsFor(lineAt, 1), '8 MB, ms': millisecondsFor(lineAt, 8) })
  return { figures: { caught, speed }, text: [tableOf(caught), tableOf(speed)].join('\n\n') }
}

/** `bench masks [--list] [FOLDER…]` */
export async function measure(args: string[]): Promise<Measurement> {
  const folders = args.filter((arg) => arg !== '--list').map((folder) => resolve(folder))
  if (folders.length === 0) return withoutProjects()
  const stranger = folders.find((folder) => !statSync(folder, { throwIfNoEntry: false })?.isDirectory())
  if (stranger) throw new Problem(`${stranger} is not a folder.`, 2)
  const surveys = folders.map(survey)
  const rows = surveys.map(({ row }) => row)
  const sum = (column: Exclude<keyof (typeof rows)[number], 'project'>): number =>
    rows.reduce((total, row) => total + row[column], 0)
  const [lines, otherwise, edits] = [sum('lines'), sum('masked otherwise'), sum('edits that apply')]
  const masked = sum('masked by shape') + otherwise
  const rate = otherwise > 0 ? `, which is one in ${Math.round(lines / otherwise)}` : ''
  const notes = [
    `Of ${lines} lines, ${otherwise} are masked for another reason than a key's shape${rate}. No more are masked wrongly for such a reason.`,
    `An edit applies to ${edits} of the ${masked} masked lines.`,
    ...(args.includes('--list') ? [surveys.flatMap(({ listed }) => listed).join('\n')] : []),
  ]
  return { figures: { projects: rows, lines, masked, otherwise, edits }, text: [tableOf(rows), ...notes].join('\n\n') }
}
