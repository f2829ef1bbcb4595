import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { takeLock } from '@trisoul/home/lock'
import { explain } from '@trisoul/problems'
import { makeFolder } from '@trisoul/testkit'
import { expect, onTestFinished, test } from 'vitest'

const NO_SPACE = 'ENOSPC: no space left on device, write'

test.each([NO_SPACE, 'database or disk is full'])('a turn that fails with "%s" does not blame the model', (message) => {
  expect(explain({ code: 'UNKNOWN', message })).toBe(`${message}. The disk is full. Free some space, and try again.`)
})

test("the full disk of the model's server is not taken for the user's", () => {
  expect(explain({ code: 'SERVER', message: NO_SPACE })).toBe(`The model failed with SERVER: ${NO_SPACE}.`)
})

test('a lock writes nothing, so that `stop` works on a full disk', () => {
  const folder = makeFolder()
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const lock = takeLock(join(folder, 'lock'))
  expect(readdirSync(folder)).toEqual(['lock'])
  lock.close()
})
