import { wholeNumber } from '../arguments.ts'

export const PAGE_PORT = 3081
export const PORT_FLAG = ['--port <port>', "the page's port", wholeNumber(1, 65_535), PAGE_PORT] as const
export const JSON_FLAG = ['--json', 'print JSON'] as const
export const CWD_FLAG = ['--cwd <folder>', "the project's folder (default: this one)"] as const

/** Loads a command's code only when it runs, so that each starts quickly. */
export function from(file: string, name: string = file): (...args: unknown[]) => Promise<void> {
  return async (...args) => (await import(`../commands/${file}.ts`))[name](...args)
}
