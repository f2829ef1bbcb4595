import type { StepLine } from '@trisoul/story'
import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef, useState } from 'react'
import { isToday, moment } from '../figures.ts'
import type { ViewProps } from '../host.ts'
import { useKept } from '../kept.ts'
import { Lens } from '../parts/race.tsx'
import { Shown } from '../parts/shown.tsx'
import { nameOf, Soul } from '../parts/soul.tsx'
import { t } from '../words/index.ts'
import { Race } from './race.tsx'
import { useNoSteps, useSteps } from './rows.ts'
import { Step } from './step.tsx'

const ROW_PX = 32
const ROWS_IN_VIEW = 6
/** Rows exist in the page in blocks of this many: the block in view, and one on each side. */
const BLOCK_ROWS = 8

function howOf({ ending, tally, lost }: StepLine): string {
  const how = t(`ending.${ending}`, { tally })
  return lost.length === 0 || ending === 'failure'
    ? how
    : `${t('lostSouls', { souls: lost.map(nameOf).join(', ') })} · ${how}`
}

const actionOf = ({ action, race }: StepLine): string =>
  action === undefined ? t(race ? 'forks' : 'noReply') : action || t('finalAnswer')

function NotRun({ line: { action, notRun } }: { line: StepLine }): ReactNode {
  return notRun && <span className="tri-bad">{t(notRun.join('; ') === action ? 'notRun' : 'partlyRun')} · </span>
}

/** A step that failed or was stopped has a number, but is in no count. */
function headingOf(n: number, rows: StepLine[]): string {
  const [all, settled] = [rows.at(-1)?.number ?? 0, rows.filter((row) => row.settled).length]
  return settled === all ? t('stepOf', { n, all }) : `${t('stepOf', { n, all })} · ${t('finished', { n: settled })}`
}

interface ListProps {
  rows: StepLine[]
  chosen: number
  following: boolean
  choose(index: number): void
}

/** Oldest first, so that a new step moves no other. The arrow keys move through it. */
function List({ rows, chosen, following, choose }: ListProps): ReactNode {
  const box = useRef<HTMLDivElement>(null)
  const lastTop = Math.max(0, rows.length - ROWS_IN_VIEW) * ROW_PX
  const [scrolledTop, setScrolledTop] = useState(Math.min(lastTop, chosen * ROW_PX))
  const block = Math.floor((following ? lastTop : scrolledTop) / ROW_PX / BLOCK_ROWS)
  const first = Math.max(0, (block - 1) * BLOCK_ROWS)
  const drawn = rows.slice(first, (block + 2) * BLOCK_ROWS)

  // It opens at the step that was picked before.
  useLayoutEffect(() => {
    box.current?.scrollTo({ top: scrolledTop })
  }, [])
  useLayoutEffect(() => {
    if (following) box.current?.scrollTo({ top: lastTop })
  }, [following, lastTop])

  function scrolled(top: number): void {
    setScrolledTop(top)
    if (following && top < lastTop - ROW_PX / 2) choose(chosen)
  }

  function move(event: KeyboardEvent): void {
    const by = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10, Home: -rows.length, End: rows.length }[event.key]
    if (!by || !box.current) return
    event.preventDefault()
    const index = Math.max(0, Math.min(rows.length - 1, chosen + by))
    box.current.scrollTop = Math.min(
      index * ROW_PX,
      Math.max(box.current.scrollTop, (index + 1 - ROWS_IN_VIEW) * ROW_PX),
    )
    choose(index)
  }

  return (
    <div
      className={isToday(rows[0]?.time ?? 0) ? 'tri-list' : 'tri-list tri-dated'}
      style={{ height: ROWS_IN_VIEW * ROW_PX }}
      role="listbox"
      tabIndex={0}
      aria-label={t('steps')}
      aria-activedescendant={`tri-step-${chosen}`}
      ref={box}
      onKeyDown={move}
      onScroll={(event) => scrolled(event.currentTarget.scrollTop)}
    >
      <div style={{ height: rows.length * ROW_PX, paddingTop: first * ROW_PX, boxSizing: 'border-box' }}>
        {drawn.map((row, at) => {
          const index = first + at
          return (
            <button
              type="button"
              key={row.step}
              id={`tri-step-${index}`}
              role="option"
              tabIndex={-1}
              aria-selected={index === chosen}
              className="tri-row"
              onClick={() => choose(index)}
            >
              <span className="tri-faint">{row.number}</span>
              <span className="tri-faint tri-wide">{moment(row.time)}</span>
              <span>
                {row.lens ? <Lens lens={row.lens} /> : row.winner !== undefined && <Soul soul={row.winner} />}
              </span>
              <span className={row.lost.length > 0 ? 'tri-wide tri-bad' : 'tri-wide'}>{howOf(row)}</span>
              <span>
                <NotRun line={row} />
                <code>{actionOf(row)}</code>
              </span>
            </button>
          )
        })}
      </div>
    </div>
  )
}

/** It follows the latest step until the reader picks one, scrolls back, or turns to the step that is shown. */
export function Timeline({ conversation }: ViewProps): ReactNode {
  const [picked, keep] = useKept<string | undefined>(`step.${conversation}`, undefined)
  const noSteps = useNoSteps(conversation)
  return (
    <Shown loaded={useSteps(conversation)} empty={(rows) => rows.length === 0 && noSteps}>
      {(rows) => {
        const place = rows.findIndex((row) => row.step === picked)
        const [chosen, following] = [place < 0 ? rows.length - 1 : place, place < 0]
        const pick = (index: number | undefined): void =>
          keep(() => (index === undefined ? undefined : rows[index]?.step))
        const { step, entry, race, number, notRun = [] } = rows[chosen] as StepLine
        return (
          <>
            <List rows={rows} chosen={chosen} following={following} choose={pick} />
            <div className="tri-bar">
              <h4 className="tri-grow">{headingOf(number, rows)}</h4>
              <label className="tri-check">
                <input type="checkbox" checked={following} onChange={() => pick(following ? chosen : undefined)} />
                {t('follow')}
              </label>
            </div>
            <section
              className="tri-stack"
              aria-label={t('chosenStep')}
              onPointerDown={() => pick(chosen)}
              onFocus={() => pick(chosen)}
            >
              {[...new Set(notRun)].map((action) => (
                <p key={action} className="tri-bad">
                  {t('notRunCall')} <code>{action}</code>
                </p>
              ))}
              {race ? (
                <Race key={race} conversation={conversation} race={race} />
              ) : (
                <Step key={step} conversation={conversation} step={step} entry={entry} />
              )}
            </section>
          </>
        )
      }}
    </Shown>
  )
}
