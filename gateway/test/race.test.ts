import { once } from 'node:events'
import { createServer } from 'node:net'
import { worded } from '@trisoul/problems'
import { toolsOf } from '@trisoul/tool-calls'
import { expect, onTestFinished, test } from 'vitest'
import { needOfCommand, needOfTool, portsServed } from '../core/race/outside.ts'

test('a tool that could act outside the view ends an attempt', () => {
  const isOutside = (name) => needOfTool({ name, arguments: '{}' }, toolsOf()) !== undefined
  expect(
    ['mcp__db__query', 'web_search', 'web_fetch', 'ask_user_question', 'run_code', 'toString'].filter(isOutside),
  ).toHaveLength(6)
  expect(
    ['read', 'edit', 'bash', 'grep', 'todo_write', 'job_kill', 'subagent', 'obs_recall'].filter(isOutside),
  ).toEqual([])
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
    portsOutside: () => new Set([5432]),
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
