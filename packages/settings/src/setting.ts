import { type Phrase, phrase } from '@trisoul/problems'
import { z } from 'zod'

export interface Setting<Value> {
  /** Takes the value as JSON holds it or as a person types it. */
  schema: z.ZodType<Value>
  fallback: Value
  /** Completes "must be ...". */
  expects: Phrase
  about: string
  choices?: readonly string[]
}

export function choice<const Value extends string>(
  values: readonly Value[],
  fallback: NoInfer<Value>,
  about: string,
): Setting<Value> {
  const schema = z.string().trim().toLowerCase().pipe(z.enum(values))
  return { schema, fallback, expects: phrase('setting.choice', { choices: values.join(', ') }), about, choices: values }
}

export function toggle(fallback: boolean, about: string): Setting<boolean> {
  const schema = z.union([z.boolean(), z.string().trim().pipe(z.stringbool())])
  return { schema, fallback, expects: phrase('setting.toggle'), about }
}

const numeric = z.union([z.number(), z.string().trim().min(1).transform(Number)])

export function amount(min: number, max: number, fallback: number, about: string): Setting<number> {
  const schema = numeric.pipe(z.number().min(min).max(max))
  return { schema, fallback, expects: phrase('setting.number', { min, max }), about }
}

export function count(min: number, max: number, fallback: number, about: string): Setting<number> {
  const schema = numeric.pipe(z.int().min(min).max(max))
  return { schema, fallback, expects: phrase('setting.whole', { min, max }), about }
}

export function text(maxLength: number, about: string): Setting<string> {
  const schema = z
    .string()
    .trim()
    .max(maxLength)
    .transform((value) => value.replaceAll('\r\n', '\n'))
  return { schema, fallback: '', expects: phrase('setting.text', { count: maxLength }), about }
}
