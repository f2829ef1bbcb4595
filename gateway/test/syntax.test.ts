import { worded } from '@trisoul/problems'
import { expect, test } from 'vitest'
import { syntaxFlaw } from '../core/trials/syntax.ts'

const setting = { workspace: import.meta.dirname, signal: new AbortController().signal }

test('a comment breaks a JSON file, unless its readers allow one', async () => {
  const flawIn = (path) => syntaxFlaw([{ path, before: '{}', after: '// why\n{}' }], setting)
  expect(worded(await flawIn('package.json'))).toContain('breaks the syntax of package.json')
  for (const path of ['web/tsconfig.build.json', '.vscode/settings.json']) expect(await flawIn(path)).toBeUndefined()
})
