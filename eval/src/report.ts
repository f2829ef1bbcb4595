import type { Settings } from '@trisoul/settings'
import escapeHtml from 'escape-html'
import type { Failure, Verdict } from './attempt.ts'

const Z_95 = 1.96

export type ConsensusMode = Settings['consensus.mode']

export interface Trial {
  task: string
  mode: ConsensusMode
  repeat: number
  /** Unset for a run that was stopped. It is run again, and what it cost still counts against the budget. */
  passed?: boolean
  failure?: Failure
  /** As it counts against the budget. With `priceUnknown`, that is not what it cost. */
  usd: number
  priceUnknown?: boolean
  seconds: number
  conversation: string
}

export interface ModeResult {
  mode: ConsensusMode
  runs: number
  passed: number
  rate: number
  /** 95%, by Wilson's method. */
  interval: [number, number]
  /** Null if a run's price is unknown. */
  meanUsd: number | null
  meanSeconds: number
}

export interface Report {
  complete: boolean
  /** As it counts against the budget. */
  spentUsd: number
  priceUnknown: boolean
  modes: ModeResult[]
  trials: Trial[]
  /** Of the tasks that were verified first. One with a flaw is left out of the rates. */
  verdicts: Verdict[]
}

export function wilson(rate: number, count: number): [number, number] {
  if (count === 0) return [0, 1]
  const spread = Z_95 ** 2 / count
  const half = Z_95 * Math.sqrt((rate * (1 - rate) + spread / 4) / count)
  return [
    Math.max(0, (rate + spread / 2 - half) / (1 + spread)),
    Math.min(1, (rate + spread / 2 + half) / (1 + spread)),
  ]
}

/** Repeats of one task are not independent, so the interval counts tasks, not runs. */
export function resultOf(mode: ConsensusMode, trials: Trial[]): ModeResult {
  const runs = trials.filter((trial) => trial.mode === mode && trial.passed !== undefined)
  const mean = (of: (trial: Trial) => number): number =>
    runs.reduce((sum, trial) => sum + of(trial), 0) / Math.max(1, runs.length)
  const rate = mean(({ passed }) => Number(passed))
  return {
    mode,
    runs: runs.length,
    passed: runs.filter(({ passed }) => passed).length,
    rate,
    interval: wilson(rate, new Set(runs.map(({ task }) => task)).size),
    meanUsd: runs.some(({ priceUnknown }) => priceUnknown) ? null : mean(({ usd }) => usd),
    meanSeconds: mean(({ seconds }) => seconds),
  }
}

const percent = (share: number): string => `${(share * 100).toFixed(0)}%`

export function summaryRows({ modes }: Report): string[][] {
  const rows = modes.map((one) => [
    one.mode,
    `${one.passed} of ${one.runs}`,
    percent(one.rate),
    one.interval.map(percent).join(' to '),
    one.meanUsd === null ? 'unknown' : `$${one.meanUsd.toFixed(4)}`,
    `${one.meanSeconds.toFixed(0)} s`,
  ])
  return [['mode', 'passed', 'rate', '95% interval', 'mean cost', 'mean time'], ...rows]
}

const block = (title: string, text: string | undefined): string =>
  text ? `<h3>${title}</h3><pre>${escapeHtml(text)}</pre>` : ''

const folded = (summary: string, body: string): string =>
  `<details><summary>${escapeHtml(summary)}</summary>${body}</details>`

const section = (title: string, parts: string[]): string =>
  parts.length > 0 ? `<h2>${title}</h2>\n${parts.join('\n')}` : ''

function failuresOf({ trials }: Report): string[] {
  return trials.flatMap(({ task, mode, repeat, conversation, failure }) => {
    if (!failure) return []
    const body = [
      `<p>Conversation ${escapeHtml(conversation)}</p>`,
      block("The check's output", failure.output),
      block('The diff', failure.diff),
    ]
    return folded(`${task}, ${mode}, run ${repeat + 1}: ${failure.reason}`, body.join(''))
  })
}

function flawsOf({ verdicts }: Report): string[] {
  return verdicts.flatMap(({ task, flaw, output }) => (flaw ? folded(`${task}: ${flaw}`, block('Output', output)) : []))
}

export function pageOf(report: Report): string {
  const table = (rows: string[][]): string =>
    `<table>${rows.map((cells, row) => `<tr>${cells.map((cell) => `<${row ? 'td' : 'th'}>${escapeHtml(cell)}`).join('')}`).join('\n')}</table>`
  const modes = report.modes.map(({ mode }) => mode)
  const marks = (task: string, mode: ConsensusMode): string =>
    report.trials
      .filter((trial) => trial.task === task && trial.mode === mode && trial.passed !== undefined)
      .map(({ passed }) => (passed ? '✓' : '✗'))
      .join(' ')
  const tasks = [...new Set(report.trials.map(({ task }) => task))].map((task) => [
    task,
    ...modes.map((mode) => marks(task, mode)),
  ])
  const spent = report.priceUnknown ? 'at an unknown price' : `for $${report.spentUsd.toFixed(4)}`
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><title>TriSoul eval</title>
<style>:root{color-scheme:light dark}body{font:15px system-ui;margin:2em auto;max-width:50em}table{border-collapse:collapse;width:100%}td,th{border-bottom:1px solid #8884;padding:.4em;text-align:left}pre{overflow-x:auto}</style>
<h1>TriSoul eval</h1>
<p>${report.complete ? 'All runs are done' : 'Some runs are still to do'}, ${spent}. Where two intervals overlap widely, these tasks do not show that the modes differ.</p>
${table(summaryRows(report))}
<h2>By task</h2>
${table([['task', ...modes], ...tasks])}
${section('Failures', failuresOf(report))}
${section('Left out', flawsOf(report))}
</html>
`
}
