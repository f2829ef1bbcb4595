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
  const untrusted = `Until you run "trisoul trust" in this project, these of its settings are ignored: ${names.join(', ')}.`
  journal.notice(id, 'trust', names.length > 0 ? clip(untrusted, NOTICE_CHARS) : undefined)
  journal.notice(
    id,
    'settings',
    faults.length > 0 ? clip(`This is ignored. ${faults.join(' ')}`, NOTICE_CHARS) : undefined,
  )
}
