import { spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { homeAt } from '@trisoul/home'
import { ignoreUsersServers, scratchFolder } from '@trisoul/runtime/scratch'
import { interruption } from '@trisoul/runtime/termination'
import { startModel } from '@trisoul/scripted-model'
import { raceScript } from '../demo/race.ts'
import { PROJECT, script, TASK } from '../demo/script.ts'
import { tell } from '../output.ts'
import { finish, runShown } from '../task/finish.ts'
import { overridesOf } from '../task/options.ts'

/** Runs in a throwaway home and project, so that it leaves nothing in the user's log or memories. */
export async function demo(options: { json?: boolean; chat?: boolean; mode?: string }): Promise<void> {
  const overrides = overridesOf(options)
  using folder = scratchFolder('demo')
  const workspace = join(folder.path, 'project')
  const isRace = overrides['consensus.mode'] === 'race'
  const model = await startModel(isRace ? raceScript : script)
  ignoreUsersServers()
  try {
    mkdirSync(workspace)
    for (const [name, text] of Object.entries(PROJECT)) writeFileSync(join(workspace, name), text)
    tell('The model in this demo is scripted: it costs nothing, and says nothing of how a real model answers.')
    tell(`DSH, the bus, the ${isRace ? 'race' : 'vote'} and the bug are real.\n`)
    const home = homeAt(join(folder.path, 'home'))
    const setup = { workspace, overrides, env: { ...process.env, ...model.env } }
    if (options.chat) return void (await (await import('../chat/converse.ts')).converse(home, setup, TASK))
    tell(`task: ${TASK}`)
    const signal = interruption()
    const result = await runShown(home, { ...setup, text: TASK, signal }, options.json)
    const fixed = spawnSync(process.execPath, ['--test'], { cwd: workspace }).status === 0
    if (!fixed) result.error ??= 'The test still fails.'
    finish(result, { json: options.json, signal, fields: { scripted: true } })
    if (signal.aborted) return
    tell('Checked on disk: the test passes. The cost above is what these scripted tokens would have come to.')
  } finally {
    await model.close()
  }
}
