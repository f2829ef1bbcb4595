import { execFileSync } from 'node:child_process'
import { chmodSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { zstdDecompressSync } from 'node:zlib'
import { bash, call, createSandbox, moves, write } from '@trisoul/testkit'
import { afterAll, expect, onTestFinished, test } from 'vitest'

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

test('a wrapped tool does not empty its database, and a search does not delete through a link', async () => {
  // The stand-in only notes how it was called.
  const cwd = box.project({ sail: '#!/bin/sh\necho "$@" >> calls\n' })
  const kept = box.project({ 'a.log': 'kept' })
  chmodSync(join(cwd, 'sail'), 0o755)
  symlinkSync(kept, join(cwd, 'shared'))
  // The temp folder is fair game, so a rule stands in for a place outside it.
  writeFileSync(box.home.guardRules, `rules: [{id: keep, access: delete, paths: "${kept}/**"}]`)
  onTestFinished(() => rmSync(box.home.guardRules))
  const commands = ['./sail artisan migrate:fresh', './sail artisan migrate', "find -L . -name '*.log' -delete"]
  box.model.script = moves(commands.map((command) => bash(command)))
  const { conversation } = await box.run('Set it up', cwd)
  expect([readFileSync(join(cwd, 'calls'), 'utf8'), existsSync(join(kept, 'a.log'))]).toEqual([
    'artisan migrate\n',
    true,
  ])
  const verdicts = await box.events(conversation, 'ToolJudged')
  expect(verdicts.map(({ data }) => `${data.rule} ${data.judge}`)).toEqual([
    'reset-database service',
    ' service',
    'keep service',
  ])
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

test('on the page, the person sees all of a fused command and its rules, and each answer is logged', async () => {
  const { cwd, work } = repository()
  const prompts = []
  const leave = await page.attend(({ payload }) => {
    if (payload.type !== 'approval/requested') return undefined
    const outcome = prompts.push(payload.reason) === 1 ? 'rejected' : 'allowed-once'
    return { sessionId: payload.sessionId, approvalId: payload.approvalId, outcome }
  })
  const command = 'git reset --hard && git clean -fd && echo tidy'
  box.model.script = moves([
    call('write', { file_path: 'b.txt', content: '', then_run: { command } }),
    bash('git stash drop'),
  ])
  const chat = await page.chat(cwd)
  await chat.say('Tidy up')
  leave()
  for (const part of ['git-reset-hard', 'git-clean', command]) expect(prompts[0]).toContain(part)
  expect(work()).toBe('uncommitted')
  await expect
    .poll(() => box.events(chat.id, 'ApprovalAnswered'))
    .toMatchObject([
      { data: { answer: 'refused', rules: ['git-reset-hard', 'git-clean'] } },
      { data: { answer: 'approved', rules: ['git-stash-drop'] } },
    ])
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

/** DSH keeps a conversation as a row of compressed frames. */
function textOfFile(path) {
  let bytes = readFileSync(path)
  if (!path.endsWith('.zstd')) return bytes.toString()
  let text = ''
  while (bytes.length > 0) {
    const { buffer, engine } = zstdDecompressSync(bytes, { info: true })
    text += buffer
    bytes = bytes.subarray(engine.bytesWritten)
  }
  return text
}

test('a key that is read in every way reaches neither the model nor the home, and survives edits of its file', async () => {
  const key = 'q7Zp2-vX9wLm4'
  const cwd = box.project({ '.env': `PORT=3000\nSHOP_KEY=${key}\n`, 'load.sh': '. ./.env; echo "key: $SHOP_KEY"' })
  const maskIn = ({ messages }) => /\[masked:SHOP_KEY:\w+\]/.exec(JSON.stringify(messages))[0]
  const together = (...replies) => ({ calls: replies.flatMap(({ calls }) => calls) })
  box.model.script = moves([
    together(
      call('read', { file_path: '.env' }),
      call('grep', { pattern: 'SHOP', path: '.env' }),
      bash('sh load.sh; exit 3'),
      bash('cat .env; seq 30000'),
    ),
    (request) =>
      together(
        call('edit', {
          file_path: '.env',
          old_string: `SHOP_KEY=${maskIn(request)}`,
          new_string: `SHOP_KEY=${maskIn(request)}\nDEBUG=1`,
          then_run: { command: 'cat .env' },
        }),
        write('config.js', `export const key = '${maskIn(request)}'`),
        bash(`echo '${maskIn(request)}' > copy.txt`),
      ),
  ])
  const chat = await page.chat(cwd)
  await chat.say('Turn on DEBUG')

  expect(readFileSync(join(cwd, '.env'), 'utf8')).toBe(`PORT=3000\nSHOP_KEY=${key}\nDEBUG=1\n`)
  expect(['config.js', 'copy.txt'].filter((name) => existsSync(join(cwd, name)))).toEqual([])
  const { messages } = box.model.requests.findLast(({ purpose }) => purpose === 'draft')
  const results = messages.filter(({ role }) => role === 'tool').map((message) => JSON.stringify(message))
  expect(results.map((text) => text.includes(maskIn({ messages })))).toEqual([
    true,
    true,
    true,
    true,
    true,
    false,
    false,
  ])
  expect(JSON.stringify(messages).match(/stands for a secret/g)).toHaveLength(1)
  expect(JSON.stringify(box.model.requests.map(({ body }) => body))).not.toContain(key)

  await expect.poll(() => box.events(chat.id, 'TurnEnded')).toHaveLength(1)
  expect((await box.cli(['diff', '--cwd', cwd])).stdout).toContain(`SHOP_KEY=${maskIn({ messages })}\n+DEBUG=1`)
  const files = execFileSync('find', [box.home.root, '-type', 'f'], { encoding: 'utf8' })
  const stored = files.split('\n').filter((path) => !path.includes('/checkpoints/'))
  const holding = (text) => stored.filter((path) => existsSync(path) && textOfFile(path).includes(text))
  expect(holding(key)).toEqual([])
  expect(holding('SHOP_KEY=[masked:').join()).toMatch(/(?=.*zstd)(?=.*TRISOUL_BLOBS)(?=.*\/TRISOUL\/)/)
})
