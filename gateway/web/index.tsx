import type { ComponentType, ReactNode } from 'react'
import plotCss from 'uplot/dist/uPlot.min.css'
import { ChangesTab } from './changes.tsx'
import { CostDock, TurnLine } from './chat/bill.tsx'
import { withOutcomes } from './chat/calls.tsx'
import { withAdvice } from './chat/failure.tsx'
import { inOwnWords } from './chat/questions.tsx'
import { RaceStrip } from './chat/race.tsx'
import { LiveStrip } from './chat/strip.tsx'
import { attach, type Host, wrapViews } from './host.ts'
import { MemoryTab } from './memory/tab.tsx'
import { Monitor } from './monitor/monitor.tsx'
import { openStartFolder } from './opening.ts'
import { OverviewButton } from './overview.tsx'
import { Toasts } from './parts/toasts.tsx'
import { SettingsSection } from './settings.tsx'
import baseCss from './style/base.css'
import partsCss from './style/parts.css'
import raceCss from './style/race.css'
import viewsCss from './style/views.css'
import { dictionaries, t, translateWith, type Word } from './words/index.ts'

const NAMESPACE = 'trisoul'

function install(ctx: Host): void {
  attach(ctx)
  translateWith(ctx.locale.bind(NAMESPACE))
  ctx.effect(() => ctx.locale.register(NAMESPACE, dictionaries))
  ctx.effect(() => {
    const textContent = [plotCss, baseCss, partsCss, viewsCss, raceCss].join('\n')
    const style = document.head.appendChild(Object.assign(document.createElement('style'), { textContent }))
    return () => style.remove()
  })

  function add<Props extends object>(
    name: string,
    id: string,
    order: number,
    View: ComponentType<Props>,
    label?: Word,
  ): void {
    const options = {
      name,
      id,
      order,
      // This has DSH draw the view again when the language changes.
      locale: NAMESPACE,
      label: label && (() => t(label)),
      inject: (conversation: string) => ({ conversation }),
    }
    const Keyed = (props: Props & { conversation?: string }): ReactNode => <View key={props.conversation} {...props} />
    ctx.slots.inject(name, () => ctx.slots.register(options, Keyed))
  }

  add('conversation.input.dock', 'trisoul-live', 50, LiveStrip)
  add('conversation.input.dock', 'trisoul-race', 51, RaceStrip)
  add('conversation.composer.dock', 'trisoul-cost', 50, CostDock)
  add('conversation.chat.assistant-actions', 'trisoul-turn', 50, TurnLine)
  add('conversation.view', 'trisoul-monitor', 50, Monitor, 'monitor')
  add('conversation.view', 'trisoul-memory', 51, MemoryTab, 'memory')
  add('conversation.view', 'trisoul-changes', 52, ChangesTab, 'changes')
  add('settings.section', 'trisoul', 50, SettingsSection, 'trisoul')
  add('sidebar.footer.action', 'trisoul-overview', 50, OverviewButton)
  add('shell.overlay', 'trisoul-toasts', 50, Toasts)
  wrapViews('conversation.chat.node', 'tool-call', withOutcomes)
  wrapViews('conversation.chat.node', 'turn-error', withAdvice)
  wrapViews('conversation.composer', undefined, inOwnWords)

  void openStartFolder()
  ctx.on('connection/reset', openStartFolder)
}

/** The services are asked for here, since the plugin's copy in a user's own DSH may be older than these views. */
export function apply(ctx: Host): void {
  ctx.inject(['slots', 'locale', 'connection', 'sessions', 'workspaces'], install)
}
