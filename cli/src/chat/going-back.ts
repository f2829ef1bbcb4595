// `/resume` and `/rewind`.
import { callRpc } from '@trisoul/bus/rpc'
import { Problem } from '@trisoul/problems'
import { type ListedConversation, ProjectionServiceService, startSlot } from '@trisoul/proto'
import { askAbout, counted, FOLD_MS, timeText } from '../conversations/figures.ts'
import { shortId } from '../conversations/ids.ts'
import { oneLine } from '../output.ts'
import type { Row } from '../task/rows.ts'
import { takeBack } from './changes.ts'
import type { ChatState } from './state.ts'

const SHOWN = 20
const SEARCHED = 200
const TITLE_CHARS = 60
const WAYS = ['the files and the conversation', 'only the conversation', 'only the files']

/** The other conversations that work in this very folder, the latest first. */
function others({ workspace, conversation }: ChatState): Promise<ListedConversation[]> {
  return askAbout({ cwd: workspace }, async (bus, selection) => {
    const page = { selection, offset: 0, limit: SEARCHED }
    const { conversations } = await callRpc(bus, 'memory', ProjectionServiceService.listConversations, page, FOLD_MS)
    const starts = await Promise.all(conversations.map(({ id }) => bus.log.get(id, startSlot)))
    return conversations.filter(({ id }, at) => {
      const started = starts[at]?.data
      return id !== conversation && started?.cwd === workspace && !started.parent
    })
  })
}

export async function resume(chat: ChatState, typed: string): Promise<Row[]> {
  const named = ({ id }: ListedConversation): boolean => id.startsWith(typed) || shortId(id).startsWith(typed)
  const found = (await others(chat)).filter(named).slice(0, SHOWN)
  if (found.length === 0)
    throw new Problem(`This folder has no other conversation${typed ? ` with the id ${oneLine(typed)}` : ''}.`)
  const choices = found.map(({ id, time, steps, title }) =>
    [oneLine(shortId(id)), timeText(time), counted(steps, 'step'), oneLine(title, TITLE_CHARS)].join(' · '),
  )
  const chosen = found[typed && found.length === 1 ? 0 : await chat.choose('Go on with which conversation?', choices)]
  if (chosen) await chat.resume(chosen.id)
  return []
}

export async function rewind(chat: ChatState): Promise<Row[]> {
  const points = (await chat.points()).reverse().slice(0, SHOWN)
  if (points.length === 0) throw new Problem('This conversation has no message to go back to.')
  const messages = points.map(({ text }) => oneLine(text, 80))
  const point = points[await chat.choose('Go back to before which message? The latest is first.', messages)]
  if (!point) return []
  const { step } = point
  const ways = step === undefined ? WAYS.slice(1, 2) : WAYS
  const elsewhere = 'Its changes to files belong to the conversation before the last /rewind. '
  const way = ways[await chat.choose(`${step === undefined ? elsewhere : ''}Take back what?`, ways)]
  if (!way) return []
  if (way.includes('files')) chat.show(await takeBack(chat, 'undo', step))
  if (!way.includes('conversation')) return []
  const left = shortId(chat.conversation)
  await chat.branch(point)
  return [
    { text: `The conversation is back before that message. The one you left is kept: /resume ${left}`, tone: 'quiet' },
  ]
}
