import escapeHtml from 'escape-html'

const Z_95 = 1.96

export interface Trial {
  task: string
  mode: string
  repeat: number
  /** Unset for a run that was stopped. It is run again, and what it cost still counts against the budget. */
  passed?: boolean
  usd: number
  seconds: number
  conversation: string
}

export interface ModeResult {
  mode: string
  runs: number
  passed: number
  rate: number
  /** 95%, by Wilson's method. */
  interval: [number, number]
  meanUsd: number
  meanSeconds: number
}

export interface Report {
  complete: boolean
  spentUsd: number
  modes: ModeResult[]
  trials: Trial[]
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
export function resultOf(mode: string, trials: Trial[]): ModeResult {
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
    meanUsd: mean(({ usd }) => usd),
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
    `$${one.meanUsd.toFixed(4)}`,
    `${one.meanSeconds.toFixed(0)} s`,
  ])
  return [['mode', 'passed', 'rate', '95% interval', 'mean cost', 'mean time'], ...rows]
}

export function pageOf(report: Report): string {
  const table = (rows: string[][]): string =>
    `<table>${rows.map((cells, row) => `<tr>${cells.map((cell) => `<${row ? 'td' : 'th'}>${escapeHtml(cell)}`).join('')}`).join('\n')}</table>`
  const modes = report.modes.map(({ mode }) => mode)
  const marks = (task: string, mode: string): string =>
    report.trials
      .flatMap((trial) =>
        trial.task === task && trial.mode === mode && trial.passed !== undefined ? (trial.passed ? '✓' : '✗') : [],
      )
      .join(' ')
  const tasks = [...new Set(report.trials.map(({ task }) => task))].map((task) => [
    task,
    ...modes.map((mode) => marks(task, mode)),
  ])
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><title>TriSoul eval</title>
<style>:root{color-scheme:light dark}body{font:15px system-ui;margin:2em auto;max-width:50em}table{border-collapse:collapse;width:100%}td,th{border-bottom:1px solid #8884;padding:.4em;text-align:left}</style>
<h1>TriSoul eval</h1>
<p>${report.complete ? 'All runs are done' : 'Some runs are still to do'}, for $${report.spentUsd.toFixed(4)}. Where two intervals overlap widely, these tasks do not show that the modes differ.</p>
${table(summaryRows(report))}
<h2>By task</h2>
${table([['task', ...modes], ...tasks])}
</html>
`
}
