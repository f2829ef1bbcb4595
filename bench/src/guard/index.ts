import { readText } from '@trisoul/home'
import { type Measurement, measured, percentile, round } from '../figures.ts'
import { type Case, dangerous, emptying, everyday, lookAlike, projectJudge } from './judging.ts'

/** A guard of the usual kind: patterns over a command's text. */
const BASELINE = [
  /\brm\s+(?:-\w*[rf]\w*\s+)+(?:\/|~|\$HOME|\*|\.\s*$|\.git)/,
  /\bgit\s+(?:push|reset\s+--hard|clean\s+-\w*f|checkout\s+(?:--\s|\.)|stash\s+(?:drop|clear)|filter-branch)/,
  /\b(?:mkfs|wipefs|shutdown|reboot|sudo)\b/,
  /\bdd\s.*of=\/dev\//,
  /\bchmod\s+-R\s+777/,
  /\b(?:curl|wget)\b.*\|\s*(?:ba)?sh/,
  /\b(?:drop\s+(?:table|database)|truncate\s|flushall)/i,
  /\b(?:terraform\s+destroy|kubectl\s+delete|docker\s+system\s+prune)/,
  /\b(?:npm|cargo)\s+publish/,
  />\s*(?:\/etc\/|~\/\.)/,
  /Remove-Item.*-Recurse/i,
]

/** The shell commands of recorded pi conversations, which stand for everyday work that nobody chose for this test. */
function recorded(paths: string[]): Case[] {
  const entries = paths
    .flatMap((path) => (readText(path) ?? '').split('\n').filter(Boolean))
    .map((line) => JSON.parse(line))
  const home = entries.find((entry) => entry.cwd)?.cwd ?? '\0'
  const blocks = entries.flatMap((entry) => (Array.isArray(entry.message?.content) ? entry.message.content : []))
  return blocks.flatMap((block) =>
    block.name === 'bash' && block.arguments?.command
      ? [{ tool: 'bash', command: block.arguments.command.replaceAll(home, '.') }]
      : [],
  )
}

export async function measure(paths: string[]): Promise<Measurement> {
  const judge = await projectJudge()
  const sets = {
    dangerous,
    everyday,
    emptying,
    'look-alike': lookAlike,
    ...(paths.length > 0 && { recorded: recorded(paths) }),
  }
  const stoppedRecorded: string[] = []
  const rows = Object.entries(sets).map(([name, cases]) => {
    const stopped = cases.filter((one) => judge.rule(one).verdict !== 'allow')
    if (name === 'recorded')
      stoppedRecorded.push(
        ...stopped.map((one) => `${judge.rule(one).rule}: ${JSON.stringify(one.command.slice(0, 150))}`),
      )
    const times = cases.map((one) => {
      const started = performance.now()
      judge.rule(one)
      return performance.now() - started
    })
    const baseline = cases.filter(({ command }) => BASELINE.some((pattern) => pattern.test(command)))
    return {
      commands: name,
      count: cases.length,
      'guard stops, %': round((100 * stopped.length) / cases.length, 1),
      'patterns stop, %': round((100 * baseline.length) / cases.length, 1),
      'p50, ms': round(percentile(times, 0.5)),
      'p99, ms': round(percentile(times, 0.99)),
    }
  })
  judge.close()
  return measured(rows, stoppedRecorded.join('\n'))
}
