import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { LOOP_ROUNDS } from '@trisoul/service-soul-runner/policy'
import { expect, onTestFinished, test } from 'vitest'
import { Circles } from '../core/consensus/circles.ts'
import { resultMessage } from '../core/messages.ts'

/** After how many failures of one command the turn ends. Each request has its messages anew, as at the endpoint. */
async function stepsUntilEnd(command, outputOf, fileOf) {
  const workspace = mkdtempSync(join(tmpdir(), 'circles-'))
  onTestFinished(() => rmSync(workspace, { recursive: true }))
  const circles = new Circles('dsh', workspace)
  const messages = [{ author: 'user', blocks: [{ type: 'text', text: 'Fix it.' }] }]
  for (let n = 1; n <= 65; n++) {
    const call = { type: 'call', id: `c${n}`, name: 'bash', arguments: JSON.stringify({ command }) }
    const [result] = resultMessage(call.id, outputOf(n), false).blocks
    messages.push({ author: 'model', blocks: [call] }, { author: 'tool', blocks: [{ ...result, failed: true }] })
    writeFileSync(join(workspace, 'file'), String(fileOf(n)))
    if ((await circles.after(structuredClone(messages))).rounds >= LOOP_ROUNDS) return n
  }
  return 'never'
}

const same = () => 'It failed.'
const differing = (n) => `Failed on item ${n}.`

test.each([
  ['a failure that changes nothing', 5, './run', same, same],
  ['a fixer that has work for 10 rounds', 14, './fix', same, (n) => Math.min(n, 10)],
  ['a failure that rewrites its report', 60, 'npm test', same, differing],
  ['a failure that prints a random word', 61, 'npm test', differing, same],
  ['a failure that prints "pending"', 60, 'node app.js', () => 'Promise { <pending> }', same],
  ['a long rebase', 'never', 'git rebase --skip', differing, differing],
  ['a poll that sleeps', 'never', 'sleep 30; gh pr checks', () => 'build pending', same],
])('%s ends the turn after %s steps', async (_, steps, command, outputOf, fileOf) =>
  expect(await stepsUntilEnd(command, outputOf, fileOf)).toBe(steps),
)
