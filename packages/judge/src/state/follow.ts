// A program that the judge has no model of may own state outside the workspace, or pass a command on to one that does.
import type { Run, State } from '../effects.ts'
import type { Frame } from '../frame.ts'
import { runShell } from '../shell/walk.ts'
import { stateEmptiedBy, statesNamedBy } from './emptied.ts'
import { ownerIn, sentencesOf } from './phrases.ts'
import { NAMING_FLAGS, ONLY_READS, RUNNING_WORDS } from './vocabulary.ts'

/** Programs whose model or rule knows more than their words say. */
const WORTH_FOLLOWING =
  /^(?:(?:ba|z)?sh|npm|npx|pnpm|yarn|bun|make|just|python|php|node|psql|mysql|mariadb|mongosh|redis-cli|docker|kubectl|helm|terraform|wp|drush|rm)$/

/** Notes what a run empties. Where a command that it ran has already shown that, the rules judge that command alone. */
export function noteEmptied(run: Run, state: State | undefined, frame: Frame): void {
  if (!state) return
  const { effects } = frame.trace
  const inner = effects.slice(effects.lastIndexOf(run) + 1)
  if (!inner.some((effect) => effect.does === 'run' && effect.empties)) run.empties = state
}

/** Follows what may be a command or a statement among a program's arguments, as in `vagrant ssh -c '…'`. */
function followPassedOn({ program, args }: Run, outer: Frame, stdin: string): void {
  // After the first sentence come names and texts.
  const spoken = args.slice(0, Math.max(0, (sentencesOf(program, args)[0]?.length ?? 0) - 1))
  const states = statesNamedBy(program, args)
  const runs = spoken.some((arg) => RUNNING_WORDS.has(arg.replace(/=.*/s, '')))
  const isElsewhere = runs && states.some((state) => state !== 'database' && state !== 'store')
  const frame = outer.child({ guessed: true, ...(isElsewhere && { machine: 'remote', cwd: '/tmp/container' }) })

  const texts = spoken
    .filter((arg, at) => /[\s.(]/.test(arg) && !NAMING_FLAGS.test(spoken[at - 1] ?? ''))
    .map((arg) => arg.replace(/^--[\w-]+=/, ''))
  if (runs || states.includes('database')) for (const text of texts) frame.query(text)
  if (states.includes('database')) frame.query(frame.content(stdin))

  const start = spoken.findIndex((arg, at) => spoken[at - 1] === '--' || WORTH_FOLLOWING.test(arg) || ownerIn(arg))
  if (start >= 0) frame.execute(args.slice(start), stdin)
  if (runs) for (const text of texts) if (/\s/.test(text)) runShell(text, frame.child())
}

export function followByWords(run: Run, frame: Frame, stdin: string): void {
  const state = stateEmptiedBy(run.program, run.args)
  noteEmptied(run, state, frame)
  if (!state && !ONLY_READS.test(run.program)) followPassedOn(run, frame, stdin)
}
