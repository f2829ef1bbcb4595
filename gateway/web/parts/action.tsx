import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ComponentProps, type MouseEvent, type ReactNode, useRef } from 'react'

/** The later clicks of a double click land on whatever the first has put under the pointer. */
export const isRepeated = ({ detail }: { detail: number }): boolean => detail > 1

type Props = Omit<ComponentProps<typeof Button>, 'onClick'> & { run(): unknown }

/** A button that changes something. It acts once for a double click or a held key, and not again while `run` is at work. */
export function Action({ run, ...props }: Props): ReactNode {
  const isBusy = useRef(false)
  async function press(event: MouseEvent): Promise<void> {
    if (isRepeated(event) || isBusy.current) return
    isBusy.current = true
    try {
      await run()
    } finally {
      isBusy.current = false
    }
  }
  return (
    <Button
      size="sm"
      {...props}
      onClick={press}
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
    />
  )
}
