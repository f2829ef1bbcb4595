import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { call, moves } from '@trisoul/testkit'
import { send } from '@trisoul/testkit/browser'
import { expect, test } from 'vitest'
import { begin, box, cwd, fits, inChinese, page, press, seen, tab, textsOf, turnsEnded } from './tab.ts'

const writeThen = (file_path, command) => call('write', { file_path, content: 'x\n', then_run: { command } })

test('a turn that the provider refuses gives the advice that `run` gives, and never the key', async () => {
  const refusing = (status) => moves([{ status, message: 'Refused sk-12345', retryAfterSeconds: 600 }])
  await begin('Go', refusing(401))
  await seen('The provider refused the API key. The key is DEEPSEEK_API_KEY in the environment')
  expect(await tab.locator('body').innerText()).not.toContain('sk-12345')
  for (const [status, advice] of [
    [402, 'Add credit at your provider'],
    [429, 'Try again later, or make fewer calls'],
  ]) {
    box.model.script = refusing(status)
    await send(tab, 'Again')
    await seen(advice)
  }
  await inChinese(() => seen('请到提供方充值'))
  await fits('refused')
})

test('the command after a write shows with its output and its end, also when it is rejected', async () => {
  const id = await begin(
    'Go',
    moves([writeThen('a.txt', 'echo broke$((6 * 7)); exit 3'), writeThen('b.txt', 'touch c.txt')]),
  )
  await press('Reject')
  await turnsEnded(id)
  await seen('Then: touch c.txt · Rejected by you (rule ask-before-touch)')
  await tab.getByText('Then: echo broke$((6 * 7)); exit 3 · exit code 3').click()
  await seen('broke42')
  await fits('then-run')
})

test('after a Stop during the command, the write shows as made and the command as stopped', async () => {
  await box.configure({ 'consensus.mode': 'off' })
  const command = 'echo > begun.txt; tail -f begun.txt'
  const id = await begin('Go', moves([writeThen('landed.txt', command)]))
  await expect.poll(() => existsSync(join(cwd, 'begun.txt'))).toBe(true)
  await page.resume(id).cancel()
  await seen(`Then: ${command} · stopped before it ended`)
  expect(await textsOf('[data-state="error"]')).toEqual([])
  await fits('stopped')
})

test('another origin is refused', async () => {
  const body = { type: 'client-request', rpcId: '1', method: 'settings', payload: {} }
  const post = (origin) => page.post('/trisoul/settings', body, { origin })
  expect([(await post(page.url)).status, (await post('http://example.com')).status]).toEqual([200, 403])
})

test('a fallback to plain DSH shows as a notice, in either language', async () => {
  const id = await begin('Go', moves([]))
  await turnsEnded(id)
  await box.bus.log.erase(id)
  await send(tab, 'Once more')
  await seen('No consensus, because this conversation was erased.')
  await inChinese(() => seen('没有共识，因为本对话已被清除。'))
  await press('Monitor', 'tab')
  await seen('TriSoul keeps no record of it')
})
