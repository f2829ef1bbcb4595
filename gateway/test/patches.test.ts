import { rmSync } from 'node:fs'
import { makeFolder } from '@trisoul/testkit'
import { toolsOf } from '@trisoul/tool-calls'
import { afterAll, expect, test } from 'vitest'
import { changeOf } from '../core/trials/change.ts'

const folder = makeFolder({ a: 'one\ntwo\nfn\none\ntwo\n', crlf: '\ufeffone\r\ntwo\r\n', gone: 'x' })
afterAll(() => rmSync(folder, { recursive: true }))

function patched(text) {
  const freeform = `*** Begin Patch\n${text}\n*** End Patch\n`
  const change = changeOf([{ name: 'apply_patch', arguments: JSON.stringify({ freeform }) }], folder, toolsOf('codex'))
  return change.files
    ? Object.fromEntries(change.files.map(({ path, after }) => [path, after]))
    : Object.keys(change)[0]
}

test.each([
  ['*** Update File: a\n@@\n one\n-two\n+2', { a: 'one\n2\nfn\none\ntwo\n' }],
  ['*** Update File: a\n@@ fn\n-one\n+1', { a: 'one\ntwo\nfn\n1\ntwo\n' }],
  ['*** Update File: a\n-one\n@@\n-one', { a: 'two\nfn\ntwo\n' }],
  ['*** Update File: a\n@@\n-two\n*** End of File', { a: 'one\ntwo\nfn\none\n' }],
  ['*** Update File: crlf\r\n@@\r\n-one\r\n+1', { crlf: '\ufeff1\r\ntwo\r\n' }],
  ['*** Add File: 新 b\n+x\n+\n*** Delete File: gone', { '新 b': 'x\n\n', gone: undefined }],
  ['*** Update File: gone\n*** Move to: d/e\n@@\n-x\n+y', { gone: undefined, 'd/e': 'y\n' }],
  ['*** Update File: a\n@@\n-  one', 'unknown'],
  ['*** Update File: gone\n*** Move to: ../out\n@@\n-x', 'unknown'],
  ['*** Update File: absent\n@@\n-x', 'flaw'],
])('the patch %j is worked out', (text, outcome) => expect(patched(text)).toStrictEqual(outcome))
