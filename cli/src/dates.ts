// The dates of one file, whose writer put either the day or the month first.

export type Order = 'day' | 'month'

const YEAR_LAST = /^(\d{1,2})([./-]) ?(\d{1,2})\2 ?(\d{4}|\d{2})(?!\d)(.*)$/
const YEAR_FIRST = /^(\d{4})[./年-](\d{1,2})[./月-](\d{1,2})(?!\d)日?(.*)$/
const MONTHS = 12
const ADVICE = 'Write it as YYYY-MM-DD'

const cleaned = (date: string): string => date.normalize('NFKC').trim()

/** The order that a date shows by itself, as 25/03/2026 does. */
function orderOf(date: string): Order | undefined {
  const [, first, , second] = (YEAR_LAST.exec(cleaned(date)) ?? []).map(Number)
  if (Number(first) > MONTHS) return 'day'
  return Number(second) > MONTHS ? 'month' : undefined
}

/** Undefined if none of the dates shows one, or if they disagree. */
export function orderShownBy(dates: string[]): Order | undefined {
  const orders = new Set(dates.flatMap((date) => orderOf(date) ?? []))
  return orders.size === 1 ? [...orders][0] : undefined
}

/** `Date` would take 31 February for a day in March. */
function timeFrom([year = '', month = '', day = '', clock = '']: (string | undefined)[]): number {
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`
  return new Date(date).getUTCDate() === Number(day) ? Date.parse(date + clock) : Number.NaN
}

function parsed(date: string, ofFile: Order | undefined): number {
  const yearFirst = YEAR_FIRST.exec(date)
  if (yearFirst) return timeFrom(yearFirst.slice(1))
  const [, first, , second, year, clock] = YEAR_LAST.exec(date) ?? []
  if (!year) return Date.parse(date)
  if (year.length < 4) throw new Error(`${date} does not show which number is the year. ${ADVICE}`)
  const order = orderOf(date) ?? ofFile
  if (!order && Number(first) !== Number(second))
    throw new Error(`${date} may have the day or the month first, and the other dates do not settle it. ${ADVICE}`)
  return timeFrom(order === 'day' ? [year, second, first, clock] : [year, first, second, clock])
}

/** In milliseconds. Throws if it is no date, or could be two. */
export function timeOf(date: string, ofFile: Order | undefined): number {
  const time = parsed(cleaned(date), ofFile)
  if (Number.isNaN(time)) throw new Error(`${JSON.stringify(date.slice(0, 40))} is not a date. ${ADVICE}`)
  return time
}
