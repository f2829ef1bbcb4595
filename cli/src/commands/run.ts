import { homeAt } from '@trisoul/home'
import { Problem } from '@trisoul/problems'
import { interruption } from '@trisoul/runtime/termination'
import { shortId } from '../conversations/ids.ts'
import { finish, runShown } from '../task/finish.ts'
import { Keyboard } from '../task/keyboard.ts'
import { inPlace, setupOf, type TaskOptions } from '../task/options.ts'
import { personAt } from '../task/questions.ts'
import { otherAttemptRows } from '../task/race.ts'
import type { Row } from '../task/rows.ts'
import { readPiped, readTask } from '../task/stdin.ts'

interface RunOptions extends TaskOptions {
  stdin: boolean
  json?: boolean
}

const EMPTY = 'The task is empty. Say what to do, as in: trisoul run "fix the failing test"'

async function inputOf(given: string | undefined, stdin: boolean): Promise<{ text: string; piped?: string }> {
  if (given === '-' && !stdin) throw new Problem('"-" reads the task from standard input, so leave out --no-stdin.', 2)
  const reads = given === '-' || (given === undefined && stdin && !process.stdin.isTTY)
  const task = reads ? (await readTask()).trim() : given
  if (!task?.trim()) throw new Problem(EMPTY, 2)
  return { text: task, piped: stdin && !reads ? await readPiped() : undefined }
}

export async function run(given: string | undefined, { json, ...options }: RunOptions): Promise<void> {
  const home = homeAt()
  const checked = await setupOf(home, options)
  const input = await inputOf(given, options.stdin)
  const keyboard = options.stdin ? Keyboard.find() : undefined
  await inPlace(home, checked, options, async (setup) => {
    // Not earlier, or a signal would leave the question of trust open.
    const signal = interruption()
    const result = await runShown(home, { ...setup, ...input, person: keyboard && personAt(keyboard), signal }, json)
    const id = shortId(result.conversation)
    const goOn: Row = { label: 'id', text: `${id}. To go on: trisoul chat --resume ${id}`, tone: 'quiet' }
    finish(result, { json, signal, rows: [...otherAttemptRows(result.story.race, setup.workspace), goOn] })
  })
}
