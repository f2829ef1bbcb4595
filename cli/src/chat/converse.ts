import { homedir } from 'node:os'
import type { Home } from '@trisoul/home'
import { Problem } from '@trisoul/problems'
import type { Setup } from '@trisoul/runtime/host'
import { Session } from '@trisoul/runtime/session'
import { INTERRUPTED } from '@trisoul/runtime/termination'
import { oneLine } from '../output.ts'
import type { Mention } from '../task/attachments.ts'
import { personAt } from '../task/questions.ts'
import { isRich } from '../task/rows.ts'
import { Chat } from './chat.ts'
import type { Front } from './front.ts'
import { earlierPrompts } from './history.ts'
import { PlainFront } from './plain.ts'

async function frontFor(home: Home, workspace: string, chat: () => Chat): Promise<Front> {
  if (!process.stdin.isTTY || !isRich(process.stdout)) return new PlainFront()
  const [{ RichFront }, { completionsFor }] = await Promise.all([import('./rich.ts'), import('./completions.ts')])
  return new RichFront(earlierPrompts(home, workspace), completionsFor(chat, workspace))
}

/** `trisoul stop`, or a terminal that has been closed. */
function termination(): Promise<'terminated'> {
  return new Promise((resolve) => {
    for (const name of ['SIGTERM', 'SIGHUP']) process.on(name, () => resolve('terminated'))
  })
}

interface Parting {
  /** Set if anything was said in it. */
  conversation?: string
  /** A conversation of another folder, which the person has chosen to go on with. */
  movesTo?: string
}

/** Holds a chat until the person leaves. */
export async function converse(
  home: Home,
  setup: Setup,
  first: string | undefined,
  attached: Mention[] = [],
): Promise<Parting> {
  const front = await frontFor(home, setup.workspace, () => chat)
  await using session = await Session.start(home, 'chat', setup, front.attended ? personAt(front) : undefined)
  const chat: Chat = new Chat(home, setup, session, front)
  chat.attached = attached
  const { host } = session
  let how: string | undefined
  try {
    // What is typed meanwhile waits. A conversation that is taken up is shown first, if it can be opened at all.
    if (setup.resume) await chat.opened
    const folder = oneLine(setup.workspace.replace(`${homedir()}/`, '~/'), 400)
    if (front.attended && !setup.resume) front.show([{ text: `TriSoul in ${folder}`, tone: 'quiet' }])
    const crashed = chat.opened.then(() => host.ended).then(() => 'crashed')
    how = await Promise.race([front.run(chat, first), chat.left.promise, termination(), crashed])
  } finally {
    const patient = how === 'left' && chat.conversation
    front.working('closing')
    await (patient ? host.close() : host.terminate())
    await front.close()
  }
  if (how === 'crashed') throw new Problem('DSH has stopped. The conversation is kept: trisoul chat --continue')
  if (how === 'interrupted') process.exitCode = INTERRUPTED
  else if (how === 'terminated' || (chat.failed && !front.attended)) process.exitCode = 1
  return { conversation: chat.begun ? chat.conversation : undefined, movesTo: chat.movesTo }
}
