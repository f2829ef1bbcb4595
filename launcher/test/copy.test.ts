import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { makeFolder } from '@trisoul/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { runnableCopy } from '../copy.js'

test("a package's copy is kept while it is whole, and made again once it has lost a file", async () => {
  const folder = makeFolder({
    'node_modules/trisoul/package.json': '{"version":"1.0.0"}',
    'node_modules/trisoul/cli/main.ts': 'code',
  })
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const copyOf = () => runnableCopy(join(folder, 'node_modules', 'trisoul'), join(folder, 'cache'))
  const copy = await copyOf()
  writeFileSync(join(copy, 'installed'), 'kept')
  expect(readFileSync(join(await copyOf(), 'installed'), 'utf8')).toBe('kept')
  rmSync(join(copy, 'cli', 'main.ts'))
  expect(readFileSync(join(await copyOf(), 'cli', 'main.ts'), 'utf8')).toBe('code')
})
