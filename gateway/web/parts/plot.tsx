import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react'
import uPlot from 'uplot'
import { t } from '../words/index.ts'

const HEIGHT_PX = 220
const WHOLE_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000]

export interface Layer {
  label: string
  /** The CSS variable that holds its colour. */
  colour: string
  values: number[]
  /** What the legend says of each value, where the number alone would mislead. */
  texts?: string[]
}

export interface PlotProps {
  label: string
  shape: 'area' | 'bars'
  /** Whole numbers, ascending. */
  x: { label: string; values: number[]; format(value: number): string; tickPx: number }
  /** Stacked, the first at the bottom. */
  layers: Layer[]
  format(value: number): string
  /** A line across, and dashed lines upright. */
  limit?: { label: string; value: number }
  marks?: number[]
}

/** uPlot draws each series from zero, so each is the sum up to its layer, and the tallest goes first. */
function dataOf({ x, layers, limit }: PlotProps): uPlot.AlignedData {
  let below = x.values.map(() => 0)
  const stacked = layers.map(({ values }) => {
    below = below.map((height, at) => height + (values[at] ?? 0))
    return below
  })
  return [x.values, ...(limit ? [x.values.map(() => limit.value)] : []), below, ...stacked.reverse()]
}

/** uPlot's own range for a single value reaches from zero to twice that value. */
function rangeOf({ shape, x: { values } }: PlotProps): uPlot.Range.MinMax {
  const [first = 0, last = 0] = [values[0], values.at(-1)]
  return shape === 'bars' || first === last ? [first - 0.5, last + 0.5] : [first, last]
}

function optionsOf(box: HTMLElement, now: () => PlotProps): uPlot.Options {
  const { shape, x, layers, limit } = now()
  // A canvas knows nothing of CSS, so colours are looked up at each drawing.
  const colour = (variable: string) => (): string => getComputedStyle(box).getPropertyValue(variable)
  const inLegend =
    (text: (at: number) => string): uPlot.Series.Value =>
    (_plot, _value, _series, at) =>
      text(at ?? now().x.values.length - 1)
  const valueAt = (layer: Layer | undefined, at: number): string =>
    layer?.texts?.[at] ?? now().format(layer?.values[at] ?? 0)
  const rule = { stroke: colour('--tri-rule'), width: 1 }
  const axis = { stroke: colour('--tri-faint'), grid: rule, ticks: rule, font: '11px sans-serif' }
  const noPoints = { points: { show: false } }

  function drawMarks(plot: uPlot): void {
    const { ctx, bbox } = plot
    ctx.save()
    Object.assign(ctx, { strokeStyle: colour('--tri-ink')(), lineWidth: uPlot.pxRatio })
    ctx.setLineDash([4, 4])
    ctx.beginPath()
    for (const mark of now().marks ?? []) {
      ctx.moveTo(plot.valToPos(mark, 'x', true), bbox.top)
      ctx.lineTo(plot.valToPos(mark, 'x', true), bbox.top + bbox.height)
    }
    ctx.stroke()
    ctx.restore()
  }

  const limitSeries = { ...noPoints, label: limit?.label, stroke: colour('--tri-bad'), dash: [6, 4], width: 1.5 }
  return {
    width: box.clientWidth,
    height: HEIGHT_PX,
    // The last tick's label is centred on the chart's edge.
    padding: [10, x.tickPx / 2, 0, 0],
    cursor: { y: false, points: { show: false }, drag: { x: false } },
    scales: {
      x: {
        time: false,
        range: () => rangeOf(now()),
      },
      y: { range: (_, _min, max) => [0, max * 1.08 || 1] },
    },
    axes: [
      { ...axis, incrs: WHOLE_STEPS, space: x.tickPx, size: 30, values: (_, ticks) => ticks.map(now().x.format) },
      { ...axis, size: 66, values: (_, ticks) => ticks.map(now().format) },
    ],
    series: [
      { label: x.label, value: inLegend((at) => now().x.format(now().x.values[at] ?? 0)) },
      ...(limit ? [{ ...limitSeries, value: () => now().format(now().limit?.value ?? 0) }] : []),
      {
        ...noPoints,
        label: t('total'),
        class: layers.length > 1 ? 'tri-unmarked' : 'tri-unseen',
        paths: () => null,
        value: inLegend((at) => now().format(now().layers.reduce((sum, { values }) => sum + (values[at] ?? 0), 0))),
      },
      ...layers
        .map((layer, index) => ({
          label: layer.label,
          stroke: colour(layer.colour),
          fill: colour(layer.colour),
          width: 0,
          points: { show: shape === 'area' && x.values.length === 1, fill: colour(layer.colour) },
          paths: shape === 'bars' ? uPlot.paths.bars?.({ size: [0.7, 48] }) : undefined,
          value: inLegend((at) => valueAt(now().layers[index], at)),
        }))
        .reverse(),
    ],
    hooks: { draw: [drawMarks] },
  }
}

/** A chart with axes. Its legend gives the values under the pointer, or under the arrow keys, or else the latest. */
export function Plot(props: PlotProps): ReactNode {
  const box = useRef<HTMLDivElement>(null)
  const plot = useRef<uPlot>()
  const latest = useRef(props)
  latest.current = props
  const { label, x, layers, limit } = props
  const outline = JSON.stringify([x.label, x.values.length === 1, limit?.label, layers.map((layer) => layer.label)])

  // Only a new outline needs a new chart.
  useEffect(() => {
    const element = box.current as HTMLElement
    const chart = new uPlot(
      optionsOf(element, () => latest.current),
      dataOf(latest.current),
      element,
    )
    plot.current = chart
    const size = new ResizeObserver(() => chart.setSize({ width: element.clientWidth, height: HEIGHT_PX }))
    size.observe(element)
    // DSH marks its theme on the body.
    const theme = new MutationObserver(() => chart.redraw())
    theme.observe(document.body, { attributes: true })
    return () => {
      size.disconnect()
      theme.disconnect()
      chart.destroy()
    }
  }, [outline])
  useEffect(() => {
    plot.current?.setData(dataOf(props))
  })

  function move(event: KeyboardEvent): void {
    const last = x.values.length - 1
    const by = { ArrowLeft: -1, ArrowRight: 1, Home: -last, End: last }[event.key]
    if (!by || !plot.current) return
    event.preventDefault()
    const at = Math.max(0, Math.min(last, (plot.current.cursor.idx ?? last) + by))
    plot.current.setCursor({ left: plot.current.valToPos(x.values[at] ?? 0, 'x'), top: 0 })
  }

  // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys move through its values
  return <div ref={box} className="tri-plot" role="application" aria-label={label} tabIndex={0} onKeyDown={move} />
}
