export const JSON_FLAG = ['--json', 'print JSON'] as const
export const CWD_FLAG = ['--cwd <folder>', "the project's folder (default: this one)"] as const

/** Loads a command's code only when it runs, so that each starts quickly. */
export function from(file: string, name: string = file): (...args: unknown[]) => Promise<void> {
  return async (...args) => (await import(`../commands/${file}.ts`))[name](...args)
}
