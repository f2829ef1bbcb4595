import { rmSync } from 'node:fs'
import { phrase, worded } from '@trisoul/problems'
import { makeFolder } from '@trisoul/testkit'
import { toolsOf } from '@trisoul/tool-calls'
import { afterAll, expect, test } from 'vitest'
import { changeOf } from '../core/trials/change.ts'

const workspace = makeFolder({ 'src/index.js': '', 'logo.png': new Uint8Array([0x89, 0xff]) })
afterAll(() => rmSync(workspace, { recursive: true }))

const changeAt = (name, file_path) => {
  const given = JSON.stringify({ file_path, content: 'new', old_string: 'old', new_string: 'new' })
  return changeOf([{ id: '1', name, arguments: given }], workspace, toolsOf('dsh'))
}

test.each(['edit', 'write'])('a draft that would %s a folder is flawed', (name) => {
  expect(worded(changeAt(name, 'src').flaw)).toBe('cannot be applied to src: it is a folder')
  expect(worded(changeAt(name, workspace).flaw)).toBe('cannot be applied to .: it is a folder')
})

test('a change to a file that is not text is neither tried nor flawed', () => {
  expect(changeAt('write', 'logo.png')).toEqual({ unknown: phrase('trial.notText', { path: 'logo.png' }) })
})
