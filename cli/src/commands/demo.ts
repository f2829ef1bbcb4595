import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { homeAt } from '@trisoul/home'
import { interruption } from '@trisoul/runtime/termination'
import { startModel } from '@trisoul/scripted-model'
import { PROJECT, script, TASK } from '../demo/script.ts'
import { tell } from '../output.ts'
import { answerPrinter, finish, progressLines } from '../task/finish.ts'
import { runTask } from '../task/headless.ts'

/** Runs in a throwaway home and project, so that it leaves nothing in the user's log or memories. */
export async function demo(options: { json?: boolean; chat?: boolean }): Promise<void> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'trisoul-demo-')))
  const workspace = join(folder, 'project')
  const model = await startModel(script)
  for (const name of ['TRISOUL_NATS_URL', 'TRISOUL_DATABASE_URL']) delete process.env[name]
  try {
    mkdirSync(workspace)
    for (const [name, text] of Object.entries(PROJECT)) writeFileSync(join(workspace, name), text)
    tell('The model in this demo is scripted: it costs nothing, and says nothing of how a real model answers.')
    tell('DSH, the bus, the vote and the bug are real.\n')
    const home = homeAt(join(folder, 'home'))
    const setup = { workspace, overrides: {}, env: { ...process.env, ...model.env } }
    if (options.chat) return void (await (await import('../chat/converse.ts')).converse(home, setup, TASK))
    tell(`task: ${TASK}`)
    const task = {
      ...setup,
      task: TASK,
      signal: interruption(),
      progress: progressLines(),
      answered: answerPrinter(options.json),
    }
    const result = await runTask(home, task)
    const fixed = spawnSync(process.execPath, ['--test'], { cwd: workspace }).status === 0
    finish(
      { ...result, scripted: true, error: result.error ?? (fixed ? undefined : 'The test still fails.') },
      options.json,
      task.signal,
    )
    if (task.signal.aborted) return
    tell('Checked on disk: the test passes. The cost above is what these scripted tokens would have come to.')
  } finally {
    await model.close()
    rmSync(folder, { recursive: true, force: true })
  }
}
