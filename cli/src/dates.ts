// The dates of one file, whose writer put either the day or the month first.

export type Order = 'day' | 'month'

const YEAR_LAST = /^(\d{1,2})([./-]) ?(\d{1,2})\2 ?(\d{4}|\d{2})(?!\d)(.*)$/
const YEAR_FIRST = /^(\d{4})[./年-](\d{1,2})[./月-](\d{1,2})(?!\d)日?(.*)$/
const MONTH_NAMES = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec']
const MONTHS = MONTH_NAMES.length
/** A number below this is a date in seconds, or its digits, and as milliseconds would fall before April 1973. */
const LEAST_MS = 1e11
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

/** A day with no clock begins in the user's time zone. `Date` would take 31 February for a day in March. */
function timeFrom([year = '', month = '', day = '', clock = '']: (string | undefined)[]): number {
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`
  return new Date(date).getUTCDate() === Number(day) ? Date.parse(date + (clock || 'T00:00')) : Number.NaN
}

/** `Date` guesses at any text with a number, so it is given only one that has a year, a month's name and a day. */
function timeInWords(date: string): number {
  const words = date.toLowerCase().split(/[\s,./-]+/)
  const year = words.find((word) => /^\d{4}$/.test(word))
  const month = MONTH_NAMES.findIndex((name) => words.some((word) => word.startsWith(name))) + 1
  const day = words.find((word) => /^\d{1,2}$/.test(word))
  return Number.isNaN(timeFrom([year, String(month), day])) ? Number.NaN : Date.parse(date)
}

function parsed(date: string, ofFile: Order | undefined): number {
  const yearFirst = YEAR_FIRST.exec(date)
  if (yearFirst) return timeFrom(yearFirst.slice(1))
  const [, first, , second, year, clock] = YEAR_LAST.exec(date) ?? []
  if (!year) return timeInWords(date)
  if (year.length < 4) throw new Error(`${date} does not show which number is the year. ${ADVICE}`)
  const order = orderOf(date) ?? ofFile
  if (!order && Number(first) !== Number(second))
    throw new Error(`${date} may have the day or the month first, and the other dates do not settle it. ${ADVICE}`)
  return timeFrom(order === 'day' ? [year, second, first, clock] : [year, first, second, clock])
}

/** In milliseconds. Throws if it is no date, or could be two. */
export function timeOf(date: string | number, ofFile: Order | undefined): number {
  if (typeof date === 'number') {
    if (date < LEAST_MS || Number.isNaN(new Date(date).getTime()))
      throw new Error(`${date} is not a time in milliseconds. ${ADVICE}`)
    return date
  }
  const time = parsed(cleaned(date), ofFile)
  if (Number.isNaN(time))
    throw new Error(`${JSON.stringify(date.slice(0, 40))} is not a date in a form that is known. ${ADVICE}`)
  return time
}
