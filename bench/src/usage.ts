import type { ParseArgsOptionDescriptor } from 'node:util'

/** What a benchmark that takes arguments exports as `usage`, for `--help`. `options` also serves `parseArgs`. */
export interface Usage {
  arguments?: string
  options: Record<string, ParseArgsOptionDescriptor & { about: string }>
}

export function helpFor(name: string, usage: Usage | undefined): string {
  if (!usage) return `Usage: trisoul bench ${name} [arguments...] [--json]\n\nSee docs/benchmarks.md.`
  const options = Object.entries(usage.options).map(([flag, { type, about, default: fallback }]) => {
    const typed = type === 'string' ? `--${flag} <value>` : `--${flag}`
    return `  ${typed.padEnd(22)}${about}${fallback ? ` (default: ${fallback})` : ''}`
  })
  const line = ['Usage: trisoul bench', name, usage.arguments, '[options] [--json]'].filter(Boolean).join(' ')
  return [line, '', 'Options:', ...options].join('\n')
}
