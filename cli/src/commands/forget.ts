import { callRpc } from '@trisoul/bus/rpc'
import { forgetAtEndpoint } from '@trisoul/gateway/endpoint/data'
import { forgetSpills } from '@trisoul/gateway/spills'
import { homeAt } from '@trisoul/home'
import { MemoryServiceService } from '@trisoul/proto'
import { withStack } from '@trisoul/runtime/stack'
import { forgetCheckpoints } from '@trisoul/workspace/checkpoints'
import { forgetPrompts } from '../chat/history.ts'
import { confirm } from '../confirm.ts'
import { findInLog } from '../conversations/find.ts'
import { oneLine, printJson, tell } from '../output.ts'

const SLOW_MS = 60 * 60_000

export async function forget({
  conversation: typed,
  yes,
  json,
}: {
  conversation: string
  yes?: boolean
  json?: boolean
}): Promise<void> {
  const home = homeAt()
  const { conversation, result } = await withStack(home, ['memory'], async (bus) => {
    const id = await findInLog(bus, typed)
    await confirm(`Erase ${oneLine(id)}, its checkpoints and what was learned from it, for good?`, yes)
    const request = { conversation: id }
    return {
      ...request,
      result: await callRpc(bus, 'memory', MemoryServiceService.forgetConversation, request, SLOW_MS),
    }
  })
  await forgetCheckpoints(home.checkpoints, conversation)
  forgetPrompts(home, conversation)
  forgetAtEndpoint(home, conversation)
  forgetSpills(home, [conversation, ...result.conversations])
  if (json) printJson(result)
  tell(`Erased the conversation, ${result.conversations.length - 1} subagents and ${result.forgotten.length} memories.`)
  for (const { id, text } of result.kept) tell(`${id} stays, because you changed or pinned it: ${oneLine(text)}`)
  tell(`DSH's own transcript remains, under ${home.dsh}, and so do exports that you made.`)
}
