import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { references } from '../references.ts'

test('the generated pages are current (if not: pnpm run docs)', async () => {
  for (const [path, text] of Object.entries(await references())) expect(readFileSync(path, 'utf8')).toBe(text)
})
