import type { Command } from 'commander'

export function definePruner(_program: Command): void {}
