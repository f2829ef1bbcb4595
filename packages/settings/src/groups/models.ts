import { phrase } from '@trisoul/problems'
import JSON5 from 'json5'
import { z } from 'zod'
import { amount, type Setting } from '../setting.ts'

export function route(about: string): Setting<string> {
  const schema = z
    .string()
    .trim()
    .max(200)
    .regex(/^(?:[^\s/]+\/\S+)?$/)
  return { schema, fallback: '', expects: phrase('setting.route'), about }
}

/** Splits a route setting. A model's name may hold slashes; a provider's may not. */
export function routeOf(setting: string): { provider: string; model: string } | undefined {
  const slash = setting.indexOf('/')
  return slash < 0 ? undefined : { provider: setting.slice(0, slash), model: setting.slice(slash + 1) }
}

const price = z.number().min(0).max(10_000)
const rates = z.strictObject({ cached: price, input: price, output: price, cacheWrite: price.optional() })
const priceList = z.record(z.string(), rates)
type PriceList = z.infer<typeof priceList>

const modelPrices: Setting<PriceList> = {
  schema: z.preprocess((value) => (typeof value === 'string' ? JSON5.parse(value) : value), priceList),
  fallback: {},
  expects: phrase('setting.json', { example: '{"my-model": {"cached": 0.01, "input": 0.4, "output": 0.8}}' }),
  about: 'Your own [prices](models.md#prices), by model or by provider/model. Each may also have `cacheWrite`.',
}

/** Null until the user sets it. */
function ownPrice(tokens: string): Setting<number | null> {
  const about = `US dollars for a million ${tokens}, on every model but deepseek-v4-pro and those in \`prices.models\`.`
  const { schema, expects } = amount(0, 10_000, 0, about)
  const unset = z.union([z.null(), z.string().regex(/^\s*(?:null)?\s*$/)]).transform(() => null)
  return {
    schema: z.union([unset, schema]),
    fallback: null,
    expects: phrase('setting.orEmpty', { what: expects }),
    about,
  }
}

export const models = {
  'models.align': route("The first soul's model."),
  'models.erudite': route("The second soul's model."),
  'models.empiric': route("The third soul's model."),
  'models.side': route('The model for side calls: receipts, state, rewrites, probes and digests.'),
  'prices.cached': ownPrice('cached input tokens'),
  'prices.input': ownPrice('other input tokens'),
  'prices.output': ownPrice('output tokens'),
  'prices.models': modelPrices,
  'budget.usd': amount(
    0,
    1_000_000,
    5,
    'Past this, a conversation drops to one soul. At twice this, you are asked, and with nobody to ask it stops. 0 is no limit.',
  ),
}
