// Draws the README's pictures from one task on a real project, with a scripted model: docs/chat.png of the terminal, and
// docs/monitor.png of the page. It takes a checkout of github.com/unjs/ufo at v1.6.3, installed, and works in a copy.
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { call, createSandbox, moves, ROOT } from '@trisoul/testkit'
import { launchBrowser, openPage, send } from '@trisoul/testkit/browser'
import { Terminal } from '@trisoul/testkit/terminal'

const COLUMNS = 104
const PALETTE = ['#0d1117', '#ff7b72', '#56d364', '#e3b341', '#79c0ff', '#d2a8ff', '#56d4dd', '#e6edf3']
const PAGE = `<body style="margin:0;background:${PALETTE[0]}"><pre style="margin:0;padding:20px 24px;width:max-content;
  color:${PALETTE[7]};font:13px/1.35 'DejaVu Sans Mono',monospace"></pre>`

const TASK = 'withoutBase strips /admin from /admin-dashboard. Fix it.'
const MENTION = 'See @test/base.test.ts for cases.'
const FILE = 'src/utils.ts'
/** The project's own fix of that bug, which the copy goes without. */
const FIX = / {2}\/\/ Ensure .*\n {2}const nextChar .*\n {2}if .*\n {4}return input;\n {2}}\n(?= {2}const trimmed)/
const TRIMMED = '  const trimmed = input.slice(_base.length);'
const GUARDS: Record<string, string> = {
  align: 'if (trimmed[0] !== "/") return input;',
  erudite: 'if (trimmed[0] === "?") return input;',
  empiric: 'if (/^[^/?]/.test(trimmed)) return input;',
}

const script = moves(
  [
    call('grep', { pattern: 'function withoutBase', path: 'src' }),
    call('read', { file_path: FILE, offset: 310, limit: 25 }),
    ({ lens = '' }) =>
      call('edit', { file_path: FILE, old_string: TRIMMED, new_string: `${TRIMMED}\n  ${GUARDS[lens]}` }),
    'Fixed: `withoutBase` now strips the base only where a `/`, a `?` or the end follows it.',
  ],
  ({ purpose }) => (purpose === 'title' ? 'Fix withoutBase' : undefined),
)

function htmlOf({ emulator, text }: Terminal): string {
  const lines = text.split('\n').map((_, row) => {
    const line = emulator.buffer.active.getLine(row)
    const cells = Array.from({ length: COLUMNS }, (_, column) => line?.getCell(column) ?? []).flat()
    const spans = cells.map((cell) => {
      const color = cell.isFgPalette() ? PALETTE[cell.getFgColor() % 8] : 'inherit'
      const style = `color:${color};font-weight:${cell.isBold() ? 700 : 400};opacity:${cell.isDim() ? 0.6 : 1}`
      return `<span style="${style}">&#${cell.getChars().codePointAt(0) ?? 32};</span>`
    })
    return spans.join('')
  })
  return lines.join('\n')
}

const [checkout] = process.argv.slice(2)
if (!checkout) throw new Error('Give the folder of a checkout of unjs/ufo.')
await using box = await createSandbox()
await using browser = await launchBrowser()
const cwd = join(box.folder, 'ufo')
cpSync(checkout, cwd, { recursive: true, verbatimSymlinks: true })
const broken = readFileSync(join(cwd, FILE), 'utf8').replace(FIX, '')
box.model.script = script
await box.configure({ 'consensus.mode': 'full', 'check.command': 'npx vitest run test/base' })
const page = await box.startPage({ cwd })

async function drawPage(): Promise<void> {
  const { tab } = await openPage(browser, page.address, { viewport: { width: 1280, height: 980 } })
  await send(tab, TASK)
  await tab.getByText('now strips the base').waitFor()
  await tab.getByRole('tab', { name: 'Monitor' }).click()
  await tab.getByRole('option', { name: /edit src/ }).click()
  await tab.getByText('Trial passes').waitFor()
  await tab.getByRole('button', { name: 'Stop generating' }).waitFor({ state: 'hidden' })
  await tab.screenshot({ path: join(ROOT, 'docs', 'monitor.png') })
}

async function drawTerminal(): Promise<void> {
  const terminal = new Terminal(['chat'], { cwd, env: { ...box.env, HOME: box.folder }, columns: COLUMNS, rows: 60 })
  await terminal.shows('/help')
  terminal.type(`${TASK} ${MENTION}`)
  await terminal.shows(MENTION)
  terminal.type('\r')
  const html = await terminal
    .shows(/steps · .*\n\s+─/)
    .then(() => htmlOf(terminal))
    .finally(() => terminal.type('\x04'))
  await terminal.exited
  const tab = await browser.newPage({ deviceScaleFactor: 2 })
  await tab.setContent(PAGE.replace('</pre>', `${html}</pre>`))
  await tab.locator('pre').screenshot({ path: join(ROOT, 'docs', 'chat.png') })
}

for (const draw of [drawPage, drawTerminal]) {
  writeFileSync(join(cwd, FILE), broken)
  await draw()
}
