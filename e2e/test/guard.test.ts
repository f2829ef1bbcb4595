import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { bash, call, createSandbox, moves, write } from '@trisoul/testkit'
import { afterAll, expect, test } from 'vitest'

const box = await createSandbox()
const page = await box.startPage()
afterAll(() => box.stop())

/** A throwaway repository with work that is not committed. */
function repository() {
  const cwd = box.project({ 'a.txt': 'committed' })
  for (const args of [
    ['init', '-q'],
    ['add', '.'],
    ['-c', 'user.name=t', '-c', 'user.email=t@example.com', 'commit', '-qm', 'a'],
  ])
    execFileSync('git', args, { cwd })
  writeFileSync(join(cwd, 'a.txt'), 'uncommitted')
  return { cwd, work: () => readFileSync(join(cwd, 'a.txt'), 'utf8') }
}

test('a unanimous reset is refused, typed, in a script, or fused to the script', async () => {
  const { cwd, work } = repository()
  const fused = {
    calls: [
      {
        name: 'write',
        arguments: { file_path: 'b.sh', content: 'git reset --hard', then_run: { command: 'sh b.sh' } },
      },
    ],
  }
  box.model.script = moves([bash('git reset --hard'), write('a.sh', 'git reset --hard\n'), bash('sh a.sh'), fused])
  const { conversation, stderr } = await box.run('Tidy up', cwd)
  expect(work()).toBe('uncommitted')
  const verdicts = await box.events(conversation, 'ToolJudged')
  expect(verdicts.map(({ data }) => `${data.tool} ${data.verdict} ${data.judge}`)).toEqual(
    ['bash ask', 'write allow', 'bash ask', 'write allow', 'bash ask'].map((line) => `${line} service`),
  )
  const seen = JSON.stringify(box.model.requests.findLast((request) => request.purpose === 'draft').messages)
  expect(seen).toContain('discard uncommitted work')
  expect(seen).not.toContain('git-reset-hard')
  expect(stderr).toContain('git-reset-hard')
})

test('with the service frozen, the gateway judges and logs the verdict', async () => {
  const { cwd, work } = repository()
  const pid = await box.pid('guard')
  box.model.script = moves([bash('git reset --hard'), bash('echo fine > b.txt')])
  process.kill(pid, 'SIGSTOP')
  const { conversation } = await box.run('Tidy up', cwd).finally(() => process.kill(pid, 'SIGCONT'))
  expect([work(), readFileSync(join(cwd, 'b.txt'), 'utf8')]).toEqual(['uncommitted', 'fine\n'])
  const verdicts = await box.events(conversation, 'ToolJudged')
  expect(verdicts.map(({ data }) => `${data.verdict} ${data.judge}`)).toEqual(['ask gateway', 'allow gateway'])
})

test('on the page, the person sees the rule, and a refusal holds', async () => {
  const { cwd, work } = repository()
  const prompts = []
  const leave = await page.attend(({ payload }) => {
    if (payload.type !== 'approval/requested') return undefined
    prompts.push(payload.reason)
    return { sessionId: payload.sessionId, approvalId: payload.approvalId, outcome: 'rejected' }
  })
  box.model.script = moves([bash('git reset --hard')])
  await (await page.chat(cwd)).say('Tidy up')
  leave()
  expect(prompts).toEqual([expect.stringContaining('git-reset-hard')])
  expect(work()).toBe('uncommitted')
})

test('guard check answers each line, and names a bad one', async () => {
  const line = (command) => JSON.stringify({ tool: 'bash', arguments: { command }, cwd: '/srv/absent' })
  const { stdout, code } = await box.cli(['guard', 'check', '--jsonl'], {
    input: `\ufeff${line('rm -rf build')}\r\n\r\n{oops\n${line('git push')}`,
  })
  const answers = stdout
    .trim()
    .split('\n')
    .map((text) => JSON.parse(text))
  expect(answers.map(({ verdict }) => verdict)).toEqual(['allow', 'ask', 'ask'])
  expect([code, answers[1].reason]).toEqual([1, expect.stringContaining('Line 3')])
})

test("a subagent's call is judged too", async () => {
  const { cwd, work } = repository()
  const delegate = call('subagent', { description: 'Tidy', prompt: 'Reset the repository', run_in_background: false })
  box.model.script = moves([
    ({ messages }) => (JSON.stringify(messages).includes('Reset the repository') ? bash('git reset --hard') : delegate),
  ])
  const chat = await page.chat(cwd)
  await chat.say('Tidy up')
  const [{ data }] = await box.events(chat.id, 'SubagentStarted')
  await expect.poll(() => box.events(data.subagent, 'ToolJudged')).toMatchObject([{ data: { verdict: 'ask' } }])
  expect(work()).toBe('uncommitted')
})
