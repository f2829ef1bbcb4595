// DeepSeek's prices, from its pricing page. All prices are US dollars for a million tokens.

export interface Rates {
  cached: number
  input: number
  output: number
  /** For input that is written to the cache, where that costs more than other input. */
  cacheWrite?: number
}

export const DEEPSEEK_PRICES_DATE = '2026-12'

export const DEEPSEEK_OFF_PEAK = {
  flash: { cached: 0.003, input: 0.15, output: 0.6 },
  pro: { cached: 0.022, input: 0.66, output: 1.98 },
} as const satisfies Record<string, Rates>

/** Every name that DeepSeek's API answers to. */
export const DEEPSEEK_MODELS: ReadonlyMap<string, Rates> = new Map<string, Rates>([
  ['deepseek-v4-flash', DEEPSEEK_OFF_PEAK.flash],
  ['deepseek-v4-pro', DEEPSEEK_OFF_PEAK.pro],
  ['deepseek-flash', DEEPSEEK_OFF_PEAK.flash],
  ['deepseek-v4-flash-vision-exp', DEEPSEEK_OFF_PEAK.flash],
])

export const DEEPSEEK_HOST = 'api.deepseek.com'

/** The model that answers to a name there. DeepSeek takes Claude's names, so that clients made for Claude work. */
export function deepSeekModelFor(name: string): string {
  if (!name.startsWith('claude')) return name
  return name.startsWith('claude-opus') ? 'deepseek-v4-pro' : 'deepseek-flash'
}

const PEAK_FACTOR = 2
/** 01:00 to 04:00 and 06:00 to 10:00, UTC. In those hours China has the same date. */
const PEAK_HOURS = [1, 2, 3, 6, 7, 8, 9]
const [SUNDAY, SATURDAY] = [0, 6]
/** China's statutory holidays. A day off that is missing here is counted at the peak price, which errs high. */
const YEARLY_HOLIDAYS = ['01-01', '05-01', '05-02', '10-01', '10-02', '10-03']
const MOVING_HOLIDAYS = [
  '2027-02-05',
  '2027-02-06',
  '2027-02-07',
  '2027-02-08',
  '2027-04-05',
  '2027-06-09',
  '2027-09-15',
]

export function isPeak(time: number): boolean {
  const moment = new Date(time)
  const day = moment.toISOString().slice(0, 10)
  const weekend = moment.getUTCDay() === SUNDAY || moment.getUTCDay() === SATURDAY
  const holiday = YEARLY_HOLIDAYS.includes(day.slice(5)) || MOVING_HOLIDAYS.includes(day)
  return PEAK_HOURS.includes(moment.getUTCHours()) && !weekend && !holiday
}

/** What DeepSeek charges at that time, given its off-peak rates. */
export function deepSeekRates({ cached, input, output }: Rates, time: number): Rates {
  const factor = isPeak(time) ? PEAK_FACTOR : 1
  return { cached: cached * factor, input: input * factor, output: output * factor }
}
