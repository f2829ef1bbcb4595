import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { grouped, ungrouped } from '../src/projection/message-group.ts'

test('any messages come out of their groups as they went in, and each group fits its columns', async () => {
  const message = fc.record({ first: fc.integer({ min: -50, max: 50 }), length: fc.constantFrom(1, 7, 1200) })
  const shapes = fc.array(fc.tuple(message, fc.integer({ min: 1, max: 150 })), { maxLength: 4 })
  const property = fc.property(shapes, (runs) => {
    const messages = runs
      .flatMap(([shape, times]) => Array(times).fill(shape))
      .map(({ first, length }, seq) => {
        const codes = Array.from({ length }, (_, at) => first + Math.floor(at / 3))
        return { seq, conversation: 'c', entry: 2 * seq, event: `e${seq}`, print: seq, codes }
      })
    const groups = grouped(messages)
    expect(JSON.stringify(groups.flatMap(ungrouped))).toBe(JSON.stringify(messages))
    for (const { starts } of groups) expect(starts.at(-1)).toBeLessThan(2 ** 15)
  })
  await fc.assert(property, { seed: 1, numRuns: 25 })
})
