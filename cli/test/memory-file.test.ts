import { expect, onTestFinished, test, vi } from 'vitest'
import { readMemories } from '../src/memory-file.ts'

const read = (...times) =>
  readMemories('m.jsonl', times.map((time) => JSON.stringify({ text: 'x', time })).join('\r\n'))

function dayOfFirst(times, zone = 'UTC') {
  vi.stubEnv('TZ', zone)
  onTestFinished(() => void vi.unstubAllEnvs())
  return new Date(read(...times)[0].time).toLocaleDateString('sv')
}

test.each([
  ['2026-03-04', ['04/03/2026', '25/03/2026']],
  ['2026-04-03', ['04/03/2026', '2026-01-01', '03/25/2026']],
  ['2026-03-04', ['4.3.2026', '31.12.2025']],
  ['2026-03-04', ['０４-０３-２０２６ 12:30 UTC', '13-03-2026']],
  ['2026-03-25', ['25/03/2026', '03/25/2026']],
  ['2026-03-03', ['03/03/2026']],
  ['2026-03-04', ['2026/3/4']],
  ['2026-03-04', ['2026年3月4日']],
  ['2026-03-04', ['2026-03-05T01:00:00+08:00']],
  ['2026-03-04', ['4 March 2026 12:00 UTC']],
  ['2026-03-04', ['Wed, 04 Mar 2026 10:00:00 GMT']],
  ['2026-03-04', ['Wed Mar  4 10:00:00 UTC 2026']],
  ['2026-03-04', ['04-Mar-2026']],
  ['2026-03-04', [Date.UTC(2026, 2, 4)]],
])('%s is the first of the dates %j', (day, times) => {
  expect(dayOfFirst(times)).toBe(day)
})

test.each(['America/Los_Angeles', 'Asia/Shanghai'])('a day with no clock is that day in %s', (zone) => {
  expect(['2026-03-04', 'March 4, 2026'].map((date) => dayOfFirst([date], zone))).toEqual(['2026-03-04', '2026-03-04'])
})

test.each([
  [/^Line 1: 04\/03\/2026 may have the day or the month first.*Nothing was imported\.$/, ['04/03/2026']],
  [/^Line 3: 04\/03\/2026 may have the day or the month first/, ['25/03/2026', '03/25/2026', '04/03/2026']],
  [/which number is the year/, ['25/03/26']],
  [/"31\/02\/2026" is not a date/, ['31/02/2026']],
  [/"2026-02-31" is not a date/, ['2026-02-31']],
  [/"soon" is not a date/, ['soon']],
  ...['Wed 04/03/2026', '10:00 04/03/2026', '04 03 2026', '04/03', 'March 4', '31 Feb 2026', 'sprint 12'].map(
    (date) => [`"${date}" is not a date`, [date]],
  ),
  [/1772618400 is not a time in milliseconds/, [1772618400]],
  [/20260304 is not a time in milliseconds/, [20260304]],
])('a doubtful date is named: %s', (message, times) => {
  expect(() => read(...times)).toThrow(message)
})
