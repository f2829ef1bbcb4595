// Works out what a draft's shell command would do to the files, by running it in a sealed view.
import { phrase, saidOf } from '@trisoul/problems'
import { MAX_CHECK_MS } from '@trisoul/service-voter/policy'
import { changesFiles, type Meaning, withoutFinalChecks } from '@trisoul/tool-calls'
import { type FileChange, readRun } from '@trisoul/verdict'
import { realPathOf, runForWrites } from '@trisoul/workspace'
import type { Gateway } from '../gateway.ts'
import type { Conversation } from '../host.ts'
import { type Change, filesOf, withWrites } from './change.ts'
import { inView, mayRun, whyNoView } from './run.ts'

type Parts = Pick<Gateway, 'home' | 'host' | 'settings' | 'masks' | 'checks'>

/** A command that is not known to change files may be a server or a long job, and the step would wait for it. */
const UNKNOWN_COMMAND_MS = 5000

/** The files after a command, given the `earlier` changes of its draft. */
export async function changeByCommand(
  gateway: Parts,
  conversation: Conversation,
  { meaning, earlier, signal }: { meaning: Meaning; earlier: FileChange[]; signal: AbortSignal },
): Promise<Change> {
  const { command = '', workdir } = meaning
  const files = filesOf(earlier)
  // Nobody has chosen this command, so it is held to the rules for a check that nobody named.
  const unknown = gateway.host.blind
    ? phrase('trial.notEdits')
    : await whyNoView(gateway, conversation, { origin: 'inferred', lastMs: 0 })
  if (unknown) return { unknown }
  if (!(await mayRun(gateway, conversation, { command, workdir }, files)))
    return { unknown: phrase('trial.commandStopped') }

  const workspace = realPathOf(conversation.workspace)
  const options = { workdir, signal, timeoutMs: changesFiles(meaning) ? MAX_CHECK_MS : UNKNOWN_COMMAND_MS }
  try {
    const { writes, ...ended } = await inView(gateway, conversation, { files, signal }, (view) =>
      runForWrites(view, workspace, withoutFinalChecks(command), options),
    )
    if (readRun({ ...ended, offline: true }).obstacle) return { unknown: phrase('trial.unfinished') }
    return withWrites(earlier, writes, workspace)
  } catch (error) {
    return { unknown: saidOf(error) }
  }
}
