import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { exclusively } from './lock.js'
import { runNpm } from './online.js'
import { run, say } from './system.js'

/** What the installed packages and the generated code are made from. */
const INPUTS = ['pnpm-lock.yaml', 'proto/buf.gen.yaml', 'proto/grpc', 'proto/trisoul']

/** The files and folders of those, relative to `root`. */
export function inputsOf(root) {
  const withContents = (path) =>
    isFile(path)
      ? [path]
      : [
          path,
          ...readdirSync(join(root, path))
            .sort()
            .flatMap((name) => withContents(`${path}/${name}`)),
        ]
  return INPUTS.flatMap(withContents)
}

const isFile = (path) => /\.\w+$/.test(path)

export const receiptOf = (root) => join(root, 'node_modules', '.trisoul-ready')

function fingerprint(root) {
  const hash = createHash('sha256').update(`${root} ${process.platform} ${process.arch}`)
  for (const file of inputsOf(root).filter(isFile)) hash.update(readFileSync(join(root, file)))
  return hash.digest('hex')
}

/** Installs the pinned packages, DSH among them, and generates code, unless that was done for these very sources. */
export async function prepareWorkspace(root, node, providePnpm) {
  const receipt = receiptOf(root)
  const wanted = fingerprint(root)
  const ready = () =>
    existsSync(receipt) && existsSync(join(root, 'proto', 'gen')) && readFileSync(receipt, 'utf8') === wanted
  if (ready()) return
  const pnpm = await providePnpm()
  await exclusively(root, () => {
    if (ready()) return
    const PATH = [dirname(node), dirname(pnpm), process.env.PATH].join(delimiter)
    const options = { cwd: root, env: { ...process.env, PATH, CI: 'true', TURBO_TELEMETRY_DISABLED: '1' } }
    say('installing DSH and the other packages (about a minute, the first time)')
    // Over an earlier install, pnpm drops the link by which DSH finds a package whose patch has changed.
    rmSync(join(root, 'node_modules'), { recursive: true, force: true })
    runNpm(pnpm, ['install', '--frozen-lockfile', '--prod=false'], options)
    say('building')
    run(pnpm, ['run', 'generate'], options)
    writeFileSync(receipt, wanted)
  })
}
