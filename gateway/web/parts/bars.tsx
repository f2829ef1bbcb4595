import { Fragment, type ReactNode } from 'react'

export interface Bar {
  label: string
  value: number
  shown: string
  /** A class that sets the colour. */
  tint?: string
}

/** A path may break after each slash, and so need not break inside a name. */
function breakable(label: string): ReactNode {
  return Array.from(label.split(/(?<=\/)/).entries(), ([at, part]) => (
    <Fragment key={at}>
      {part}
      <wbr />
    </Fragment>
  ))
}

/** Each bar has its value beside it. */
export function Bars({ bars }: { bars: Bar[] }): ReactNode {
  const most = Math.max(...bars.map(({ value }) => value)) || 1
  return (
    <div className="tri-bars">
      {bars.map(({ label, value, shown, tint = 'tri-soul-0' }) => (
        <div key={label} className="tri-bar-row" title={`${label}: ${shown}`}>
          <span className="tri-bar-label">{breakable(label)}</span>
          <span>
            <i className={tint} style={{ width: `${(100 * Math.max(0, value)) / most}%` }} />
          </span>
          <span className="tri-bar-value">{shown}</span>
        </div>
      ))}
    </div>
  )
}
