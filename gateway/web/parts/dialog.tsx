import { type ReactNode, useEffect, useRef } from 'react'
import { t } from '../words/index.ts'
import { Action, isRepeated } from './action.tsx'

/** The browser's own dialog, which keeps the keyboard inside it, and gives the focus back when it closes. */
export function Dialog({
  title,
  wide = false,
  onClose,
  children,
}: {
  title: string
  wide?: boolean
  onClose(): void
  children: ReactNode
}): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null)
  useEffect(() => {
    dialog.current?.showModal()
  }, [])
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a click outside closes it, as Escape does
    <dialog
      ref={dialog}
      className={`tri tri-dialog ${wide ? 'tri-dialog-wide' : ''}`}
      aria-label={title}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && !isRepeated(event) && dialog.current.close()}
    >
      <div className="tri-page">
        <header className="tri-bar">
          <h3 className="tri-grow">{title}</h3>
          <Action variant="outline" run={() => dialog.current?.close()}>
            {t('close')}
          </Action>
        </header>
        {children}
      </div>
    </dialog>
  )
}
