// `/resume` and `/rewind`.
import { existsSync } from 'node:fs'
import { callRpc } from '@trisoul/bus/rpc'
import type { Point } from '@trisoul/gateway/terminal'
import { Problem } from '@trisoul/problems'
import { type ListedConversation, ProjectionServiceService, startSlot } from '@trisoul/proto'
import { fellShort } from '../commands/checkpoints.ts'
import { askAbout, counted, FOLD_MS, timeText } from '../conversations/figures.ts'
import { shortId } from '../conversations/ids.ts'
import { oneLine } from '../output.ts'
import type { Row } from '../task/rows.ts'
import { reversalRows, reversed } from './changes.ts'
import type { ChatState } from './state.ts'

const SHOWN = 20
const SEARCHED = 200
const TITLE_CHARS = 60
const WAYS = ['the files and the conversation', 'only the conversation', 'only the files']

type Other = ListedConversation & { cwd: string }

/** The other conversations of this project or of all, the latest first. Only DSH's own can be taken up. */
function others({ workspace, conversation }: ChatState, everywhere: boolean): Promise<Other[]> {
  return askAbout(everywhere ? {} : { cwd: workspace }, async (bus, selection) => {
    const page = { selection, offset: 0, limit: SEARCHED }
    const { conversations } = await callRpc(bus, 'memory', ProjectionServiceService.listConversations, page, FOLD_MS)
    const starts = await Promise.all(conversations.map(({ id }) => bus.log.get(id, startSlot)))
    return conversations.flatMap((listed, at) => {
      const { cwd = '', parent, host } = starts[at]?.data ?? {}
      const canGoOn = !parent && (host || 'dsh') === 'dsh' && existsSync(cwd)
      return canGoOn && listed.id !== conversation ? [{ ...listed, cwd }] : []
    })
  })
}

export async function resume(chat: ChatState, typed: string): Promise<Row[]> {
  const wanted = typed.toLowerCase() === 'all' ? '' : typed
  const named = ({ id }: Other): boolean => id.startsWith(wanted) || shortId(id).startsWith(wanted)
  const found = (await others(chat, typed !== '')).filter(named).slice(0, SHOWN)
  if (found.length === 0 && !typed) throw new Problem('This project has no other conversation. Try: /resume all')
  if (found.length === 0)
    throw new Problem(`There is no other conversation${wanted ? ` with the id ${oneLine(wanted)}` : ''}.`)
  const choices = found
    .map(({ id, time, steps, title, cwd }) => {
      const folder = cwd === chat.workspace ? [] : [`in ${oneLine(cwd, 400)}`]
      return [oneLine(shortId(id)), timeText(time), counted(steps, 'step'), oneLine(title, TITLE_CHARS), ...folder]
    })
    .map((parts) => parts.join(' · '))
  const chosen = found[wanted && found.length === 1 ? 0 : await chat.choose('Go on with which conversation?', choices)]
  if (chosen?.cwd === chat.workspace) await chat.resume(chosen.id)
  else if (chosen) chat.moveTo(chosen.id)
  return []
}

/** Whether the files are all as they were before the message. `stays` if the chat keeps its conversation. */
async function rewindFiles(chat: ChatState, { step, conversations }: Point, stays: boolean): Promise<boolean> {
  let hasChanged = false
  for (const conversation of conversations) {
    const report = await reversed(chat, { direction: 'undo', conversation, toStep: step })
    if (!report) continue
    hasChanged = true
    const isOpen = conversation === chat.conversation && (stays || fellShort(report))
    const redo = isOpen ? '/redo' : `/resume ${shortId(conversation)}, and then /redo`
    chat.show(reversalRows(report, (direction) => (direction === 'redo' ? redo : '/rewind')))
    if (fellShort(report)) return false
  }
  if (!hasChanged) chat.show([{ text: 'The agent has changed no file since then.', tone: 'quiet' }])
  return true
}

export async function rewind(chat: ChatState): Promise<Row[]> {
  const points = (await chat.points()).reverse().slice(0, SHOWN)
  if (points.length === 0) throw new Problem('This conversation has no message to go back to.')
  const messages = points.map(({ text }) => oneLine(text, 80))
  const point = points[await chat.choose('Go back to before which message? The latest is first.', messages)]
  const way = point && WAYS[await chat.choose('Take back what?', WAYS)]
  if (!point || !way) return []
  const stays = !way.includes('conversation')
  if (way.includes('files') && !chat.settings['checkpoints.enabled'])
    throw new Problem('Checkpoints are off, so the files cannot be taken back. Nothing was changed.')
  const isBack = !way.includes('files') || (await rewindFiles(chat, point, stays))
  if (stays) return []
  // The copy would know nothing of the changes that are still there.
  if (!isBack) return [{ text: 'Not all the files went back, so the conversation stays as it is.', tone: 'warning' }]
  const left = shortId(chat.conversation)
  await chat.branch(point)
  return [
    { text: `The conversation is back before that message. The one you left is kept: /resume ${left}`, tone: 'quiet' },
  ]
}
