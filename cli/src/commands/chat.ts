import { homeAt } from '@trisoul/home'
import { Problem } from '@trisoul/problems'
import { converse } from '../chat/converse.ts'
import { shortId } from '../conversations/ids.ts'
import { tell } from '../output.ts'
import { attachedBy } from '../task/attachments.ts'
import { inPlace, setupOf, type TaskOptions } from '../task/options.ts'

export async function chat(message: string | undefined, options: TaskOptions): Promise<void> {
  // Each line of a piped log would be paid for as a message of the user's.
  if (message !== undefined && !process.stdin.isTTY)
    throw new Problem(
      'With no terminal, a chat reads its messages from standard input. To pipe text beside a task, use: trisoul run',
      2,
    )
  const home = homeAt()
  const checked = await setupOf(home, options)
  const attached = attachedBy(options.attach, checked.workspace)
  await inPlace(home, checked, options, async (setup) => {
    const { conversation, movesTo } = await converse(home, setup, message, attached)
    if (conversation) tell(`To go on: trisoul chat --resume ${shortId(conversation)}`)
    // One project's check, and what was allowed in it, must not reach another.
    const { mode, model, set } = options
    if (movesTo) await chat(undefined, { resume: movesTo, mode, model, set })
  })
}
