import { PHRASES, type PhraseCode, phrase, type Said } from '@trisoul/problems'
import { parse } from 'yaml'
import { z } from 'zod'
import { ACCESSES, PLACES, SIGNS, STATES } from './effects.ts'

const VERDICTS = ['allow', 'ask', 'deny'] as const

const MAX_RULES = 1000
const pattern = z
  .string()
  .trim()
  .min(1)
  .max(600)
  .transform((text) => text.replace(/\s+/g, ' '))
const many = <Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[] | undefined> =>
  z.preprocess(
    (value) => (value === undefined || Array.isArray(value) ? value : [value]),
    z.array(item).min(1).optional(),
  )

const fields = {
  id: pattern,
  verdict: z.string().toLowerCase().pipe(z.enum(VERDICTS)).default('ask'),
  reason: pattern.optional(),
  command: many(pattern),
  flags: many(pattern),
  unless: many(pattern),
  access: many(z.enum(ACCESSES)),
  place: many(z.enum(PLACES)),
  paths: many(pattern),
  tool: many(pattern),
}

const code = z.enum(Object.keys(PHRASES) as PhraseCode[])
const builtIn = z.strictObject({
  ...fields,
  reason: code.optional(),
  sign: z.enum(SIGNS).optional(),
  query: pattern.optional(),
  empties: z.enum(STATES).optional(),
})
const kindFile = z.strictObject({ reason: code, rules: z.array(builtIn) })
const ownRule = z
  .strictObject(fields)
  .refine(
    (rule) => [rule.command, rule.access, rule.tool].filter(Boolean).length === 1,
    'needs one of command, access and tool',
  )
  .refine((rule) => !rule.access || rule.paths || rule.place, 'with access, needs paths or place')
const ownFile = z.strictObject({ rules: z.array(ownRule).max(MAX_RULES).nullish(), disable: many(pattern) })

export type Rule = Omit<z.output<typeof builtIn>, 'reason'> & { kind: string; reason: Said }

export interface OwnRules {
  rules: Rule[]
  /** The ids of built-in rules that are switched off. */
  disabled: string[]
}

/** Reads the file of one kind of harm. */
export function readBuiltInRules(kind: string, text: string): Rule[] {
  const { reason, rules } = kindFile.parse(parse(text))
  return rules.map((rule) => ({ ...rule, kind, reason: phrase(rule.reason ?? reason) }))
}

/** Reads a user's rule file. Throws an error that names the fault. */
export function readOwnRules(text: string): OwnRules {
  const given = parse(text) ?? {}
  // The scene says so in place of a file that it could not read.
  if (given.unreadable) throw new Error(String(given.unreadable))
  const result = ownFile.safeParse(given)
  if (!result.success) {
    const [issue] = result.error.issues
    throw new Error(`${issue?.path.join('.') || 'the file'}: ${issue?.message}`)
  }
  return {
    rules: (result.data.rules ?? []).map((rule) => ({
      ...rule,
      kind: 'own',
      reason: rule.reason ?? phrase('harm.own'),
    })),
    disabled: result.data.disable ?? [],
  }
}
