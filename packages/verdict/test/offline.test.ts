import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { variablesFor } from '../src/index.ts'

test('with no network, npm asks its registry once and does not wait to try again', async () => {
  let asked = 0
  const registry = createServer((request) => {
    asked++
    request.destroy()
  }).listen(0, '127.0.0.1')
  onTestFinished(() => void registry.close())
  await once(registry, 'listening')
  const options = [`--registry=http://127.0.0.1:${registry.address().port}`, '--noproxy=127.0.0.1']
  const quietly = ['--no-update-notifier', '--logs-max=0']
  const env = { ...process.env, ...variablesFor(true, process.env) }
  const viewing = promisify(execFile)('npm', ['view', 'some-package', ...options, ...quietly], { env, cwd: tmpdir() })
  await expect(viewing).rejects.toThrow('ECONNRESET')
  expect(asked).toBe(1)
})
