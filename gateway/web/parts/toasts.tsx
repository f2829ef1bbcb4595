import { type ReactNode, useSyncExternalStore } from 'react'
import { t } from '../words/index.ts'
import { Action } from './action.tsx'

const BRIEF_MS = 6000
const MAX_TOASTS = 3

/** A `brief` one goes by itself. The others stay until they are closed. */
interface Toast {
  tone: 'brief' | 'note' | 'error'
  lines: string[]
}

let toasts: (Toast & { id: number })[] = []
let lastId = 0
const listeners = new Set<() => void>()

function show(next: typeof toasts): void {
  toasts = next
  for (const listener of listeners) listener()
}

const dismiss = (id: number): void => show(toasts.filter((toast) => toast.id !== id))

/** Tells the person wherever the page is scrolled to, and also once the view that asks is gone. */
export function tell(tone: Toast['tone'], ...lines: string[]): void {
  const id = ++lastId
  show([...toasts, { id, tone, lines }].slice(-MAX_TOASTS))
  if (tone === 'brief') setTimeout(() => dismiss(id), BRIEF_MS)
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

export function Toasts(): ReactNode {
  return (
    <div className="tri tri-toasts">
      {useSyncExternalStore(subscribe, () => toasts).map(({ id, tone, lines }) => (
        <div key={id} className="tri-toast" role={tone === 'error' ? 'alert' : 'status'}>
          <div className={tone === 'error' ? 'tri-toast-text tri-bad' : 'tri-toast-text'}>
            {lines.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
          {tone !== 'brief' && <Action run={() => dismiss(id)}>{t('dismiss')}</Action>}
        </div>
      ))}
    </div>
  )
}
