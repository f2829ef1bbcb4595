import { z } from 'zod'
import { problemsBy } from '../core/call-problems.ts'
import type { ToolSchema } from '../core/messages.ts'

export function violationOf(schema: ToolSchema['parameters'], value: unknown): string | undefined {
  try {
    const issues = z.fromJSONSchema(schema).safeParse(value).error?.issues ?? []
    // Most agents drop an argument that they do not know.
    const issue = issues.find(({ code }) => code !== 'unrecognized_keys')
    return issue && `${['arguments', ...issue.path].join('.')}: ${issue.message}`
  } catch {
    return undefined // A schema that cannot be read here. Its owner checks the arguments.
  }
}

export const problemOf = problemsBy(violationOf)
