import { rmSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { MAX_OUTPUT_BYTES } from '@trisoul/service-pruner/policy'
import { makeFolder } from '@trisoul/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { wholeOutput } from '../dsh/pruner/capture.ts'
import { commandLine, granting } from '../dsh/shell/grants.ts'

test('an output is whole only if DSH has kept all of it, and it is within the limit', () => {
  const folder = makeFolder({ small: 'all of it', large: '' })
  onTestFinished(() => rmSync(folder, { recursive: true }))
  truncateSync(join(folder, 'large'), MAX_OUTPUT_BYTES + 1)
  const outputs = ['small', 'large', 'gone', undefined].map((name) => {
    const stdout = { text: 'it', truncated: true, spillPath: name && join(folder, name) }
    const { bytes, partial } = wholeOutput('it', { stdout, stderr: { text: '' }, exitCode: 0 }, false)
    return [bytes, partial]
  })
  expect(outputs).toEqual([[9, false], ...Array(3).fill([2, true])])
})

test("a folder's name stays text in macOS's profile, and an unknown sandbox is left alone", () => {
  expect(granting(['sandbox-exec', '-p', '(deny file-write*)'], ['/a") (subpath "/'])).toEqual([
    'sandbox-exec',
    '-p',
    '(deny file-write*) (allow file-write* (subpath "/a\\") (subpath \\"/"))',
  ])
  expect(granting(['node', 'runner.js', '--workspace', 'a'], ['b'])).toBeUndefined()
})

test('no library of the layer is loaded before the sandbox has confined itself', () => {
  const overlay = { joining: (argv, unset) => [`without ${unset}`, ...argv] }
  const setting = { writable: ['/h'], variables: {}, overlay }
  expect(commandLine(['run', '--ro', '/'], ['make'], setting, { LD_LIBRARY_PATH: '/h/.lib', A: 'b' }).join(' ')).toBe(
    'without LD_LIBRARY_PATH run --ro / --rw /h -- /usr/bin/env LD_LIBRARY_PATH=/h/.lib make',
  )
})
