import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react'
import type { ArchivePage } from '../../core/page/archives.ts'
import { moment } from '../figures.ts'
import type { ViewProps } from '../host.ts'
import { useAsk, useLive } from '../live.ts'
import { Dialog } from '../parts/dialog.tsx'
import { Shown } from '../parts/shown.tsx'
import { Table } from '../parts/table.tsx'
import { named, t } from '../words/index.ts'

const HANDLE = /(obs_[0-9a-f]{16})/

type ArchiveProps = ViewProps & { handle: string }

const bytes = (count: number): string => count.toLocaleString('en')

function PageText({ page: { text, offset } }: { page: ArchivePage }): ReactNode {
  const box = useRef<HTMLPreElement>(null)
  // Each page opens at its top.
  useLayoutEffect(() => {
    if (box.current) box.current.scrollTop = 0
  }, [offset])
  return (
    <pre ref={box} className="tri-card tri-archive">
      {text}
    </pre>
  )
}

function Archive({ conversation, handle }: ArchiveProps): ReactNode {
  const [offsets, setOffsets] = useState([0])
  const offset = offsets.at(-1) ?? 0
  return (
    <Shown loaded={useAsk('archive', { conversation, handle, offset })}>
      {(page) => (
        <>
          <div className="tri-bar">
            <span className="tri-grow tri-faint">
              {t('bytesOf', { from: bytes(page.offset), to: bytes(page.nextOffset), all: bytes(page.size) })}
            </span>
            <Button size="sm" disabled={offsets.length === 1} onClick={() => setOffsets(offsets.slice(0, -1))}>
              {t('previous')}
            </Button>
            <Button
              size="sm"
              disabled={page.eof}
              onClick={() => page.offset === offset && setOffsets([...offsets, page.nextOffset])}
            >
              {t('next')}
            </Button>
          </div>
          <PageText page={page} />
        </>
      )}
    </Shown>
  )
}

/** A handle that opens its archive over the page. */
function Handle({ conversation, handle }: ArchiveProps): ReactNode {
  const [open, setOpen] = useState(false)
  return (
    <>
      <button type="button" className="tri-link tri-whole" onClick={() => setOpen(true)}>
        {handle}
      </button>
      {open && (
        <Dialog wide title={handle} onClose={() => setOpen(false)}>
          <Archive conversation={conversation} handle={handle} />
        </Dialog>
      )}
    </>
  )
}

/** A text in which each handle is a link. */
export function WithHandles({ conversation, text }: ViewProps & { text: string }): ReactNode {
  return (
    <div className="tri-pre">
      {Array.from(text.split(HANDLE).entries(), ([at, part]) =>
        at % 2 === 1 ? <Handle key={at} conversation={conversation} handle={part} /> : part,
      )}
    </div>
  )
}

export function Archives({ conversation }: ViewProps): ReactNode {
  return (
    <Shown loaded={useLive('archives', { conversation })} empty={(archives) => archives.length === 0 && 'noArchives'}>
      {(archives) => (
        <Table
          prose
          heads={['handle', 'time', 'source', 'bytes']}
          rows={archives.map(({ handle, time, source, command, kin, bytes: size, pruned }) => [
            handle,
            pruned ? (
              <s key="handle" className="tri-faint tri-whole">
                {handle}
              </s>
            ) : (
              <Handle key="handle" conversation={conversation} handle={handle} />
            ),
            moment(time),
            <>
              <code className="tri-clipped">{command}</code>
              <span className="tri-faint">
                {[source === 'surgery' ? named(source) : source, kin !== 'own' && t(`kin.${kin}`)]
                  .filter(Boolean)
                  .join(' · ')}
              </span>
            </>,
            pruned ? t('pruned') : bytes(size),
          ])}
        />
      )}
    </Shown>
  )
}
