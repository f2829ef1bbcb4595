import { expect, test, vi } from 'vitest'
import { createProgram } from '../src/program.ts'

test.each([
  [['--help'], /^Usage: trisoul bench <name>.*Names: .*\blive\b/s],
  [['live', '--help'], /^Usage: trisoul bench live .*--model <value>.*--steps <value> .*\(default: 12\)/s],
])('bench %j prints help, and measures nothing', async (args, help) => {
  using printed = vi.spyOn(process.stdout, 'write').mockReturnValue(true)
  await createProgram().parseAsync(['bench', ...args], { from: 'user' })
  expect(printed.mock.calls).toEqual([[expect.stringMatching(help)]])
})
