import { once } from 'node:events'
import { readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { worded } from '@trisoul/problems'
import { makeFolder } from '@trisoul/testkit'
import { toolsOf } from '@trisoul/tool-calls'
import { deliverNamed } from '@trisoul/workspace/lasting'
import { expect, onTestFinished, test } from 'vitest'
import { forksTurn, needOfCommand, needOfTool, portsServed } from '../core/race/outside.ts'
import { lastChangeAt } from '../core/race/runner.ts'

test('a tool that could act outside the view ends an attempt', () => {
  const isOutside = (name) => needOfTool({ name, arguments: '{}' }, toolsOf()) !== undefined
  expect(
    ['mcp__db__query', 'web_search', 'web_fetch', 'ask_user_question', 'run_code', 'toString'].filter(isOutside),
  ).toHaveLength(6)
  expect(
    ['read', 'edit', 'bash', 'grep', 'todo_write', 'job_kill', 'subagent', 'obs_recall'].filter(isOutside),
  ).toEqual([])
})

test("a skill, or a call about the lead's own jobs, does not fork the turn", () => {
  const forks = (name) => forksTurn({ name, arguments: '{}' }, toolsOf())
  const leads = ['read', 'skill', 'task_original', 'job_output', 'job_kill', 'send_message', 'mcp__db__query']
  const forking = ['edit', 'bash', 'todo_write', 'subagent', 'subagent_fork']
  expect([...leads, ...forking].filter(forks)).toEqual(forking)
})

test.each([
  ['.git/refs/heads/main', true],
  ['.git/HEAD', true],
  ['.git/worktrees/other/HEAD', true],
  ['.git/index', false],
])('a call that wrote %s has changed something: %s', (path, isChange) => {
  const work = { upper: makeFolder({ [path]: '' }) }
  expect(lastChangeAt({ work, changes: [] }) > 0).toBe(isChange)
})

test('of what a winner wrote in its temp folder, the files that are named are kept, and no link is followed', () => {
  const upper = makeFolder({ 'out/报告.md': 'Report', 'scratch.js': '', 'led/a': '', dangling: '' })
  const [folder, elsewhere] = [makeFolder(), makeFolder({ private: '' })]
  symlinkSync(join(elsewhere, 'private'), join(upper, 'link'))
  symlinkSync(elsewhere, join(folder, 'led'))
  symlinkSync(join(elsewhere, 'new'), join(folder, 'dangling'))
  const named = ['out/报告.md.', 'link', 'led/a', 'dangling', 'absent'].map((name) => `${folder}/${name}`)
  deliverNamed({ temporary: { folder, upper } }, named.join(' '))
  expect(readFileSync(join(folder, 'out/报告.md'), 'utf8')).toBe('Report')
  expect([readdirSync(folder), readdirSync(elsewhere)]).toEqual([['dangling', 'led', 'out'], ['private']])
})

test.each([
  ['curl -s https://api.example.com | head', '', false, ['api.example.com'], 'the network (api.example.com)'],
  ['npm run deploy', 'Error: 403', true, ['deploy.example.com'], 'the network (deploy.example.com)'],
  ['git fetch', 'ssh: Could not resolve hostname example.com', true, [], 'the network'],
  ['npm run migrate 2>&1 | tail', 'connect ECONNREFUSED 127.0.0.1:5432', false, [], 'the network (localhost:5432)'],
  [
    'psql -c "select 1"',
    'connection to server at "localhost", port 5432 failed: Connection refused',
    true,
    [],
    'the network (localhost:5432)',
  ],
  ['curl -s localhost:5432', '', true, [], 'the network (localhost:5432)'],
  ['curl -s localhost:5432; echo done', 'done', false, [], 'the network (localhost:5432)'],
  ['sed -i s/:5432/:5433/ db.yml && npm test', '1 failing', true, [], undefined],
  ['git push 2>&1 | tail -3', 'ssh: Could not resolve hostname example.com', false, [], 'the network'],
  [
    'git push; git status',
    "unable to access 'https://example.com/a'",
    false,
    ['example.com'],
    'the network (example.com)',
  ],
  ['npm run deploy || true', 'tunnel failed, response 403', false, ['example.com'], 'the network (example.com)'],
  ['', 'getaddrinfo EAI_AGAIN example.com\n[status: completed]', false, [], 'the network'],
  [
    'docker ps',
    'Cannot connect to the daemon at unix:///run/served.sock. Is it on?',
    true,
    [],
    'the network (/run/served.sock)',
  ],
  [
    'psql | head',
    'connection to server on socket "/run/served.sock" failed',
    false,
    [],
    'the network (/run/served.sock)',
  ],
  ['docker ps', 'Cannot connect to the daemon at unix:///run/absent.sock', true, [], undefined],
  ['npm ci && npm test', 'ok 1 retries after ENOTFOUND', false, [], undefined],
  ['cat retry.js; npm test', `'ENOTFOUND'${'\nok'.repeat(20)}`, false, [], undefined],
  ['npm run build | tail', 'Built.', false, ['telemetry.example.com'], undefined],
  ['npm run build', 'Built.', false, ['telemetry.example.com'], undefined],
  ['curl localhost:3000', 'Failed to connect to localhost port 3000: Connection refused', true, [], undefined],
  ['npm test', 'at lib.js:5432\n1 failing', true, [], undefined],
  ['touch /etc/x', 'Read-only file system', true, [], undefined],
])('%s, which prints "%s"', (command, output, failed, refused, expected) => {
  const need = needOfCommand({
    command,
    output,
    failed,
    refused,
    metClosedPort: command.includes('localhost'),
    portsOutside: () => new Set([5432]),
    isSocketOutside: (path) => path === '/run/served.sock',
    hasFullAccess: false,
  })
  expect(need && worded(need)).toBe(expected)
})

test.runIf(process.platform === 'linux')('the ports that are served are found', async () => {
  const server = createServer().listen(0, '127.0.0.1')
  onTestFinished(() => void server.close())
  await once(server, 'listening')
  expect(portsServed('/proc/self')).toContain(server.address().port)
})
