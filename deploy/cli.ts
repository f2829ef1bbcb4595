// The command line, for `docker compose exec dsh trisoul`.
import { join } from 'node:path'
import { forAgent } from './agent-variables.ts'

const MAIN = join(import.meta.dirname, '..', 'cli', 'src', 'main.ts')

export function runCli(args: string[]): void {
  const node = process.execPath
  process.execve?.(node, [node, '--disable-sigusr1', MAIN, ...args], forAgent(process.env))
}
