import { lookAt, relevantArguments, sceneOf } from '@trisoul/judge/scene'
import type { FileFact, FileNeed } from '@trisoul/proto'
import { argumentsOf, type Call, toolsOf, unwrapped } from '@trisoul/tool-calls'
import type { Basics } from '../basics.ts'

/**
 * Whether the guard would allow a call that nobody has chosen yet. It asks nobody and logs nothing. `changed` holds
 * files as they would read by then, by their real paths. A guard that fails allows nothing.
 */
export async function wouldAllow(
  { home, host }: Pick<Basics, 'home' | 'host'>,
  workspace: string,
  call: Call,
  changed: ReadonlyMap<string, string | undefined> = new Map(),
): Promise<boolean> {
  function look(need: FileNeed): FileFact {
    const found = lookAt(need)
    const text = changed.get(found.real)
    if (text === undefined) return found
    return need.text ? { ...found, kind: 'text', text } : { ...found, kind: 'file' }
  }
  try {
    const judge = await (await import('@trisoul/judge')).loadJudge()
    const scene = sceneOf(workspace, home, host.home)
    return unwrapped(call, toolsOf(host.name)).every((one) => {
      const args = relevantArguments(one.name, argumentsOf(one), host.name)
      return judge.judgeWith({ tool: one.name, arguments: args, scene, host: host.name }, look).verdict === 'allow'
    })
  } catch {
    return false
  }
}
