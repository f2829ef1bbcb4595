import type { CheckResult, TrialRun } from '@trisoul/proto'
import { someOf } from '@trisoul/verdict/words'
import type { ReactNode } from 'react'
import type { CandidateView, Deed, Move } from '../../core/page/step-view.ts'
import { Diff } from '../parts/diff.tsx'
import { Marked } from '../parts/marked.tsx'
import { Soul } from '../parts/soul.tsx'
import { doubtIn, say, t, type Word } from '../words/index.ts'

export const callOf = ({ tool, subject, rest }: Move): string =>
  [`→ ${tool} ${subject}`.trim(), rest].filter(Boolean).join('\n')

/** All that a draft says and does, but for its edits. */
export function wordsOf({ text, moves }: Deed): string {
  return [text, ...moves.filter(({ diff }) => !diff).map(callOf)].filter(Boolean).join('\n')
}

/** `tried` is the diff that a trial made of all its edits, within their files. */
export function DeedView({ deed, against, tried }: { deed: Deed; against?: Deed; tried?: string }): ReactNode {
  const words = wordsOf(deed)
  const edits = deed.moves.filter(({ diff }) => diff)
  return (
    <>
      {words && (
        <pre>
          <Marked text={words} against={wordsOf(against ?? deed)} />
        </pre>
      )}
      <Diff text={tried || edits.map(({ diff }) => diff).join('\n')} fragment={!tried} />
      {[...new Set(edits.map(({ thenRun }) => thenRun))].filter(Boolean).map((command) => (
        <p key={command}>
          <span className="tri-faint">{t('thenRuns')}</span> <code>{command}</code>
        </p>
      ))}
    </>
  )
}

const TEST_LISTS = ['fixed', 'broken', 'stillFailing', 'weakened', 'copied', 'changedExpectations'] as const

export function resultOf({ passed, standing }: Pick<CheckResult, 'passed' | 'standing'>): {
  text: string
  look: string
} {
  if (passed) return { text: t('check.passed'), look: 'tri-good' }
  if (standing?.verdict !== 'unknown') return { text: t('check.failed'), look: 'tri-bad' }
  return { text: t('check.unknown', { why: doubtIn(standing.doubt) }), look: 'tri-faint' }
}

export function TestLists({ standing }: Pick<CheckResult, 'standing'>): ReactNode {
  return TEST_LISTS.filter((list) => standing?.[list].length).map((list) => (
    <p key={list} className="tri-faint">
      {t(`tests.${list}`, { names: someOf(standing?.[list] ?? []) })}
    </p>
  ))
}

export function Check({ label, check }: { label: Word; check: CheckResult }): ReactNode {
  const { command, output, durationMs } = check
  const { text, look } = resultOf(check)
  const line = (
    <>
      <strong className={look}>{t(label, { result: text })}</strong> <code>{command}</code>{' '}
      <span className="tri-faint tri-whole">{t('seconds', { n: (durationMs / 1000).toFixed(1) })}</span>
    </>
  )
  if (!output) return <p>{line}</p>
  return (
    <details>
      <summary>{line}</summary>
      <pre>{output}</pre>
    </details>
  )
}

function Trial({ trial: { check, own, skipped, why, touchesTests } }: { trial: TrialRun }): ReactNode {
  return (
    <>
      {check && <Check label="trialResult" check={check} />}
      <TestLists standing={check?.standing} />
      {own && <Check label="ownResult" check={own} />}
      {skipped && <p className="tri-faint">{t('notTried', { why: say(why ?? skipped) })}</p>}
      {touchesTests && <p className="tri-notice">{t('touchesTests')}</p>}
    </>
  )
}

export function CandidateCard({
  candidate,
  against,
  badge,
}: {
  candidate: CandidateView
  against?: Deed
  badge: string
}): ReactNode {
  const { souls, won, flaw, unjudged, trial, evidence } = candidate
  return (
    <article className={won ? 'tri-card tri-won' : 'tri-card'}>
      <h4 className="tri-bar">
        {souls.map((soul) => (
          <Soul key={soul} soul={soul} />
        ))}
        {won && <span className="tri-faint">{badge}</span>}
      </h4>
      {flaw && <p className="tri-bad">{t('flawed', { why: say(flaw) })}</p>}
      {unjudged && <p className="tri-faint">{t('unjudged')}</p>}
      {trial && <Trial trial={trial} />}
      <DeedView deed={candidate} against={against} tried={trial?.diff} />
      {Array.from(evidence.entries(), ([at, { call, result }]) => (
        <details key={at}>
          <summary>
            {t('evidence')}: {call?.name}
          </summary>
          <pre>{`${call?.arguments}\n${result}`}</pre>
        </details>
      ))}
    </article>
  )
}
