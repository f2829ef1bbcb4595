import { phrase } from '@trisoul/problems'
import { clip } from '@trisoul/prompting'
import { reviewProject } from '@trisoul/settings'
import { checkoutOf } from '@trisoul/workspace'
import type { Basics } from './basics.ts'
import type { Conversation } from './host.ts'

type Parts = Pick<Basics, 'home' | 'settings' | 'journal'>

const NOTICE_CHARS = 400

/** Tells the person what the project's files ask for in vain. Call it when a turn starts. */
export function tellOfProject({ home, settings, journal }: Parts, { id, parent, workspace }: Conversation): void {
  if (parent) return
  const { withheld, faults } = reviewProject(home, checkoutOf(workspace), settings())
  const names = withheld.filter(({ declined }) => !declined).map(({ name }) => name)
  const untrusted = phrase('project.untrusted', { names: clip(names.join(', '), NOTICE_CHARS) })
  const ignored = phrase('project.ignored', { why: clip(faults.join(' '), NOTICE_CHARS) })
  journal.notice(id, 'trust', names.length > 0 ? untrusted : undefined)
  journal.notice(id, 'settings', faults.length > 0 ? ignored : undefined)
}
