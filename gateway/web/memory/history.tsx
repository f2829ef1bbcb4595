import type { ServedMemory } from '@trisoul/proto'
import { type Revision, revisionsOf } from '@trisoul/story/memories'
import type { ReactNode } from 'react'
import { dayAndClock } from '../figures.ts'
import { useAsk } from '../live.ts'
import { Marked } from '../parts/marked.tsx'
import { Shown } from '../parts/shown.tsx'
import { named, t } from '../words/index.ts'

/** The text is given only where it is new. */
function Row({ revision: { version, time, by, differences, text, oldText } }: { revision: Revision }): ReactNode {
  const done = differences.map(({ did, from = '', to = '' }) => t(did, { from: named(from), to: named(to) }))
  return (
    <li>
      <span className="tri-faint">
        {dayAndClock(time)} · {t(by)} ·
      </span>{' '}
      {done.join(' · ')}
      {(version === 1 || oldText !== undefined) && (
        <p>
          <Marked text={text} against={oldText ?? text} />
        </p>
      )}
    </li>
  )
}

export function History({ memory: { id, version } }: { memory: ServedMemory }): ReactNode {
  return (
    <Shown loaded={useAsk('memory', { id }, version)}>
      {({ history, sources, replaced }) => (
        <ul className="tri-history">
          {revisionsOf(history).map((revision) => (
            <Row key={revision.version} revision={revision} />
          ))}
          {replaced.map((old) => (
            <li key={old.id}>
              <span className="tri-faint">{t('replaces')}</span> {old.text}
            </li>
          ))}
          {sources.map((source) => (
            <li key={source.event}>
              <span className="tri-faint">
                {t('source')} · {source.conversation}
              </span>{' '}
              {source.text}
            </li>
          ))}
        </ul>
      )}
    </Shown>
  )
}
