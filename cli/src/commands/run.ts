import { addAbortListener } from 'node:events'
import { homeAt } from '@trisoul/home'
import { messageOf, Problem } from '@trisoul/problems'
import { interruption } from '@trisoul/runtime/termination'
import { shortId } from '../conversations/ids.ts'
import { printJson } from '../output.ts'
import { attachedBy, attachmentsOf, mentionedIn } from '../task/attachments.ts'
import { expanded } from '../task/custom.ts'
import { finish, runShown } from '../task/finish.ts'
import { Keyboard } from '../task/keyboard.ts'
import { inPlace, setupOf, type TaskOptions } from '../task/options.ts'
import { personAt } from '../task/questions.ts'
import { otherAttemptRows } from '../task/race.ts'
import { type Row, tellRow } from '../task/rows.ts'
import { readPiped, readTask } from '../task/stdin.ts'

interface RunOptions extends TaskOptions {
  stdin: boolean
  json?: boolean
  outputFormat?: 'text' | 'json' | 'stream-json'
}

const EMPTY = 'The task is empty. Say what to do, as in: trisoul run "fix the failing test"'

/** As in a chat. Sent as words, it would let the agent change what the user wanted only planned. */
const PLAN = /^\s*\/plan(?:\s+|$)/i

async function inputOf(given: string | undefined, stdin: boolean): Promise<{ text: string; piped?: string }> {
  if (given === '-' && !stdin) throw new Problem('"-" reads the task from standard input, so leave out --no-stdin.', 2)
  const reads = given === '-' || (given === undefined && stdin && !process.stdin.isTTY)
  const task = reads ? (await readTask()).trim() : given
  if (!task?.trim()) throw new Problem(EMPTY, 2)
  return { text: task, piped: stdin && !reads ? await readPiped() : undefined }
}

/** A stream ends with a result, even if the task could not begin. */
export async function run(given: string | undefined, options: RunOptions): Promise<void> {
  let hasResult = false
  try {
    await runToResult(given, options, () => {
      hasResult = true
    })
  } catch (error) {
    if (options.outputFormat === 'stream-json' && !hasResult) printJson({ error: messageOf(error) })
    throw error
  }
}

async function runToResult(given: string | undefined, options: RunOptions, onResult: () => void): Promise<void> {
  const streams = options.outputFormat === 'stream-json'
  const json = options.json || streams || options.outputFormat === 'json'
  const home = homeAt()
  const checked = await setupOf(home, options)
  const named = attachedBy(options.attach, checked.workspace)
  const { text: asked, piped } = await inputOf(given, options.stdin)
  const text = asked.replace(PLAN, '')
  if (!text.trim()) throw new Problem(EMPTY, 2)
  const keyboard = options.stdin ? Keyboard.find() : undefined
  await inPlace(home, text === asked ? checked : { ...checked, plan: true }, options, async (setup) => {
    // Not earlier, or a signal would leave the question of trust open.
    const signal = interruption()
    const { workspace } = setup
    const show = (rows: Row[]): void => rows.forEach(tellRow)
    using _withdrawn = addAbortListener(signal, () => keyboard?.withdraw())
    // A script may pass on a stranger's words as the task.
    const reach = 'project'
    const custom = await expanded(text, { home, workspace, reach, asker: keyboard, show, signal })
    const mentions = [...named, ...mentionedIn(text, workspace, reach), ...(custom?.mentions ?? [])]
    const { attached, rows } = attachmentsOf(mentions, workspace)
    show(rows)
    const message = { text: custom?.text ?? text, piped, attached, ran: custom?.ran }
    const task = { ...setup, ...message, person: keyboard && personAt(keyboard), signal }
    const result = await runShown(home, task, json, streams)
    onResult()
    const id = shortId(result.conversation)
    const goOn: Row = { label: 'id', text: `${id}. To go on: trisoul chat --resume ${id}`, tone: 'quiet' }
    const carryOut = `not approved. To carry it out: trisoul run --resume ${id} --no-plan "Go ahead"`
    const planRows: Row[] = result.plan === undefined ? [] : [{ label: 'plan', text: carryOut, tone: 'plain' }]
    finish(result, { json, signal, rows: [...otherAttemptRows(result.story.race, workspace), ...planRows, goOn] })
  })
}
