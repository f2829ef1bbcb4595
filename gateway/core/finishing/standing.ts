// A verdict as the log has it, from the runs before and after a change.
import { Standing } from '@trisoul/proto'
import { DROP_TESTS } from '@trisoul/service-voter/policy'
import {
  branchesIn,
  type Comparison,
  compare,
  copiedLiterals,
  type Evidence,
  type FileChange,
  withCopiedLiterals,
} from '@trisoul/verdict'
import type { Basics } from '../basics.ts'
import type { Conversation } from '../host.ts'
import type { KnownCheck } from './checks.ts'
import { testsHolding } from './project.ts'

const MAX_NAMES = 200
const MAX_NAME_CHARS = 500

export interface Judged {
  check: KnownCheck
  evidence: Evidence
  files: FileChange[]
}

/** The literals that a change has taken from the tests that it makes pass. */
async function copiedIn(
  { workspace }: Conversation,
  { check, evidence, files }: Judged,
  comparison: Comparison,
): Promise<string[]> {
  const { fixed, verdict, failedBefore } = comparison
  const branches = fixed.length > 0 || (verdict === 'passes' && failedBefore) ? branchesIn(files, check.command) : []
  if (branches.length === 0) return []
  const words = branches.flatMap(({ compared }) => compared.flatMap((literal) => literal.split(/["'\\]/)[0] ?? []))
  const tests = await testsHolding(words, workspace, check.command)
  // Rust keeps tests beside the code.
  for (const { path, before } of files) if (before && path.endsWith('.rs')) tests.set(path, before)
  return copiedLiterals(
    branches,
    fixed.filter((name) => evidence.before?.failed.includes(name)),
    tests,
  )
}

/** Tests' names as the log may hold them. */
export function shownNames({ masks }: Pick<Basics, 'masks'>, { id }: Conversation, names: string[]): string[] {
  const masker = masks.of(id)
  return names.slice(0, MAX_NAMES).map((name) => masker.mask(name).slice(0, MAX_NAME_CHARS).toWellFormed())
}

export async function standingOf(
  gateway: Pick<Basics, 'allowedRules' | 'masks'>,
  conversation: Conversation,
  judged: Judged,
): Promise<Standing> {
  const leniency = {
    mayDropTests: gateway.allowedRules.includes(DROP_TESTS),
    guessed: judged.check.origin === 'found',
    named: judged.check.origin === 'named',
  }
  const comparison = compare(judged.evidence, leniency)
  const copied = await copiedIn(conversation, judged, comparison)
  const { fixed, broken, stillFailing, weakened, changedExpectations, ...facts } =
    copied.length > 0 ? withCopiedLiterals(comparison) : comparison
  const shown = (names: string[]): string[] => shownNames(gateway, conversation, names)
  const lists = Object.entries({ fixed, broken, stillFailing, weakened, changedExpectations, copied })
  return Standing.fromPartial({ ...facts, ...Object.fromEntries(lists.map(([name, list]) => [name, shown(list)])) })
}
