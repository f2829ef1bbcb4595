import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { exclusively } from './lock.js'
import { isProgram, onPath, run, say } from './system.js'

function works(tool, program) {
  try {
    // Outside any project, where pnpm would answer with the version that the project pins.
    return tool.accepts(run(program, ['--version'], { cwd: homedir() }))
  } catch {
    return false
  }
}

/** The path of a tool: from PATH, or from the cache, or else fetched into the cache from the first source that works. */
export async function provide(tool, cache) {
  const folder = join(cache, tool.folder)
  // Written last, so that an interrupted install is never taken for a finished one.
  const receipt = join(folder, 'program.txt')
  const cached = () => [existsSync(receipt) ? readFileSync(receipt, 'utf8') : ''].find(isProgram)
  const found = onPath(tool.name).find((program) => program !== process.execPath && works(tool, program)) ?? cached()
  if (found) return found

  return exclusively(folder, async () => {
    if (cached()) return cached()
    const reasons = []
    for (const [source, fetchInto] of Object.entries(tool.sources)) {
      rmSync(folder, { recursive: true, force: true })
      mkdirSync(folder, { recursive: true })
      say(`getting ${tool.name} from ${source}`)
      try {
        const program = await fetchInto(folder)
        if (!works(tool, program)) throw new Error('its version does not run here, or is too old')
        writeFileSync(receipt, program)
        return program
      } catch (error) {
        reasons.push(`${source}: ${error.message.split('\n').at(-1)}`)
      }
    }
    throw new Error(`Could not get ${tool.name} (${reasons.join('; ')}). Install it with: ${tool.byHand}`)
  })
}
