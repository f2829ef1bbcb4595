import type { FileFact, FileNeed, Finding, Scene, ToolJudged, ToolProposed } from '@trisoul/proto'
import { toolOf, toolsOf } from '@trisoul/tool-calls'
import { nameIn, plainName } from './arguments.ts'
import { builtIn, version } from './built-in.ts'
import { findingsOf, stoppingRules } from './findings.ts'
import { loadGrammars } from './grammars.ts'
import { stateEmptiedByTool } from './state/emptied.ts'
import { followTool } from './tools.ts'
import { TooComplex, Trace } from './trace.ts'

/** How often the judge may ask for files: a script that runs a script, and so on. */
export const MAX_ROUNDS = 8

export type Proposal = Pick<ToolProposed, 'tool' | 'arguments' | 'scene'> & { host?: string }
export type Ruling = Pick<ToolJudged, 'verdict' | 'kind' | 'rule' | 'reason' | 'findings' | 'version'>

export interface Judge {
  version: string
  /** Pure. `rounds` holds the files that were supplied in answer to each earlier list of needs. */
  judge(proposal: Proposal, rounds: FileFact[][]): Ruling | { needs: FileNeed[] }
  /** Judges to the end, adding to `rounds` what it looks up. */
  judgeWith(proposal: Proposal, look: (need: FileNeed) => FileFact, rounds?: FileFact[][]): Ruling
  /** The built-in rules, and those that the user and the workspace add. */
  rulesIn(scene: Scene): { id: string; verdict: string }[]
}

const ALLOWED: Omit<Finding, 'subjects' | 'why'> = { verdict: 'allow', kind: '', rule: '', reason: '' }

async function create(): Promise<Judge> {
  await loadGrammars()

  const judge: Judge['judge'] = ({ tool, arguments: json, scene, host }, rounds) => {
    if (!scene) throw new Error('A proposal needs a scene.')
    const trace = new Trace(scene, rounds.flat())
    const [name, args] = [plainName(tool), JSON.parse(json)]
    trace.effects.push({ does: 'tool', name, empties: stateEmptiedByTool(tool) })
    try {
      followTool(toolOf(nameIn(toolsOf(host), name), args, toolsOf(host)), args, trace)
      if (trace.needs.size > 0 && rounds.length >= MAX_ROUNDS) throw new TooComplex()
      if (trace.needs.size > 0) return { needs: [...trace.needs.values()] }
    } catch (error) {
      if (!(error instanceof TooComplex || error instanceof RangeError)) throw error
      trace.effects.splice(1000, Infinity, { does: 'show', sign: 'too-complex' })
    }
    const findings = findingsOf(trace.effects, scene, builtIn)
    const { verdict, kind, rule, reason } = findings[0] ?? ALLOWED
    return { verdict, kind, rule, reason, findings, version }
  }

  return {
    version,
    judge,
    rulesIn: (scene) => stoppingRules(scene, builtIn),
    judgeWith(proposal, look, rounds = []) {
      for (;;) {
        const answer = judge(proposal, rounds)
        if (!('needs' in answer)) return answer
        rounds.push(answer.needs.map(look))
      }
    },
  }
}

let loading: Promise<Judge> | undefined

export function loadJudge(): Promise<Judge> {
  loading ??= create()
  return loading
}
