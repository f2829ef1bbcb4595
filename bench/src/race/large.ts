// What a fork and a landing take in a large workspace, beside plain DSH's start and a checkpoint.
import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { hostCommand } from '@trisoul/gateway/launch'
import { bash, call, createSandbox, type Sandbox, sideCalls } from '@trisoul/testkit'
import { memoryOf, p50, round, sum, timed } from '../figures.ts'
import { fillFolder } from '../workspaces.ts'

const ROUNDS = 5
const SIZE = 3
/** The turn's own first checkpoint is taken while the model thinks. */
const THINKING_MS = 3000

function treeOf(pid: number): number[] {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean)
  return [pid, ...children.map(Number).flatMap(treeOf)]
}

async function plainStart(box: Sandbox, cwd: string): Promise<number> {
  box.model.script = () => 'Done.'
  const { args, env, dispose } = hostCommand(box.home, { task: 'Say hello' }, undefined, box.env)
  return timed(() => promisify(execFile)(process.execPath, args, { env, cwd })).finally(dispose)
}

export async function measureLarge(files: number): Promise<Record<string, unknown>> {
  await using box = await createSandbox({ remember: false })
  const cwd = box.project()
  fillFolder(cwd, files)
  const page = await box.startPage()
  const host = await box.pid('dsh')
  const memory = (): number => sum(treeOf(host).map((pid) => memoryOf(pid)))
  const figures = { fork: [] as number[], landing: [] as number[], checkpoint: [] as number[], mb: [] as number[] }

  // The first turn makes the first checkpoint, which is no part of a race.
  for (let turn = 0; turn <= ROUNDS; turn++) {
    const change = (lens: string): ReturnType<typeof bash> => bash(`echo ${turn} ${lens} >> part0/file0.js`)
    await box.configure({ 'consensus.mode': 'off', 'memory.enabled': false })
    box.model.script = (request) =>
      request.purpose === 'plain' && request.step === 0 ? change('off') : sideCalls(request)
    const alone = await page.chat(cwd)
    await alone.say('Change it.')
    const [before, after] = (await box.events(alone.id, 'CheckpointTaken')).slice(-2)

    await box.configure({ 'consensus.mode': 'race', 'memory.enabled': false })
    const seen = { replied: 0, asked: 0, mbBefore: 0, mbDuring: 0, atWork: new Set<string>() }
    const allAtWork = Promise.withResolvers<void>()
    box.model.script = async (request) => {
      const { purpose, lens, step } = request
      if (purpose !== 'draft') return sideCalls(request)
      if (step === 0) return sleep(THINKING_MS, call('read', { file_path: 'part0/file0.js' }))
      if (step === 1 && lens === 'align') Object.assign(seen, { mbBefore: memory(), replied: Date.now() })
      if (step === 1) seen.asked = Date.now()
      if (step === 1) return change(lens)
      if (seen.atWork.add(lens).size === SIZE) allAtWork.resolve()
      await allAtWork.promise
      seen.mbDuring ||= memory()
      return 'Done.'
    }
    const chat = await page.chat(cwd)
    await chat.say('Change it.')
    const [decided, landed] = await box.events(chat.id, 'RaceDecided', 'RaceLanded')
    if (!decided || !landed || !before || !after) throw new Error('No race was run. Try: trisoul doctor')
    if (turn === 0) continue
    figures.fork.push(seen.asked - seen.replied)
    figures.landing.push(landed.time - decided.time)
    figures.checkpoint.push(after.time - before.time)
    figures.mb.push((seen.mbDuring - seen.mbBefore) / SIZE)
  }
  const starts = []
  for (let turn = 0; turn < ROUNDS; turn++) starts.push(await plainStart(box, cwd))
  const [fork, start, landing, checkpoint] = [figures.fork, starts, figures.landing, figures.checkpoint].map((ms) =>
    p50(ms),
  )
  return {
    files,
    'fork, ms': fork,
    "plain DSH's start, ms": start,
    'fork / start': round(Number(fork) / Number(start)),
    'landing, ms': landing,
    'an `echo` and the checkpoint after it, ms': checkpoint,
    'landing / checkpoint': round(Number(landing) / Number(checkpoint)),
    'MB an attempt': p50(figures.mb),
  }
}
