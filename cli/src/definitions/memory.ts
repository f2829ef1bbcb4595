import type { Command } from 'commander'

export function defineMemory(_program: Command): void {}
