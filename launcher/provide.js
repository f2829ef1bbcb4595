import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { exclusively } from './lock.js'
import { WrongChecksum } from './sources.js'
import { FullDisk, isFullDisk, isProgram, onPath, run, say } from './system.js'

const VERSION_MS = 60_000
const RETRY_AFTER_MS = 7 * 24 * 60 * 60_000

function works(tool, program) {
  try {
    // Outside any project, where pnpm would answer with the version that the project pins.
    return tool.accepts(run(program, ['--version'], { cwd: homedir(), timeout: VERSION_MS }))
  } catch {
    return false
  }
}

// Written last, so that an interrupted install is never taken for a finished one.
const receiptOf = (tool, cache) => join(cache, tool.folder, 'program.txt')

function cached(tool, cache) {
  const receipt = receiptOf(tool, cache)
  return [existsSync(receipt) ? readFileSync(receipt, 'utf8') : ''].find(isProgram)
}

function installed(tool, cache) {
  const usable = (program) => program !== process.execPath && works(tool, program)
  return onPath(tool.name).find(usable) ?? cached(tool, cache)
}

/** The line of a program's last words that names the cause. Its very last is often only the path of its log. */
export function reasonIn(said) {
  const lines = said.split('\n').map((line) => line.trim())
  const cause = lines.find((line) => /certificate|proxy|tunnel|connect|resolv|getaddrinfo|\b[45]\d\d\b/i.test(line))
  return (cause ?? lines.findLast((line) => !/\.log$/.test(line)) ?? '').replace(/\.$/, '')
}

/** The path of a tool: from PATH, or from the cache, or else fetched into the cache from the first source that works. */
export async function provide(tool, cache) {
  const folder = join(cache, tool.folder)
  const found = installed(tool, cache)
  if (found) return found

  return exclusively(folder, async () => {
    if (cached(tool, cache)) return cached(tool, cache)
    const reasons = []
    for (const [source, fetchInto] of Object.entries(tool.sources)) {
      rmSync(folder, { recursive: true, force: true })
      mkdirSync(folder, { recursive: true })
      say(`getting ${tool.name} from ${source}`)
      try {
        const program = await fetchInto(folder)
        if (!works(tool, program)) throw new Error('its version does not run here, or is too old')
        writeFileSync(receiptOf(tool, cache), program)
        return program
      } catch (error) {
        rmSync(folder, { recursive: true, force: true })
        if (isFullDisk(error)) throw new FullDisk()
        if (error instanceof WrongChecksum) say(error.message)
        reasons.push(`${source}: ${error instanceof WrongChecksum ? 'wrong checksum' : reasonIn(error.message)}`)
      }
    }
    throw new Error(`Could not get ${tool.name} (${reasons.join('; ')}). Install it with: ${tool.byHand}`)
  })
}

/** For a tool that TriSoul can do without: its path, or ''. After a failure, no command tries again for a week. */
export async function provideIfPossible(tool, cache) {
  const failure = join(cache, `${tool.folder}.failed`)
  const failedAt = statSync(failure, { throwIfNoEntry: false })?.mtimeMs ?? 0
  if (Date.now() - failedAt < RETRY_AFTER_MS) return installed(tool, cache) ?? ''
  try {
    return await provide(tool, cache)
  } catch (error) {
    if (isFullDisk(error)) throw error
    say(`${error.message}. TriSoul goes on without it.`)
    await writeFile(failure, error.message).catch(() => {})
    return ''
  }
}
