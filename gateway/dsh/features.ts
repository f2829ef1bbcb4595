import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-agent'
import { messageOf } from '@trisoul/problems'
import { searchTool } from '../core/memory/search.ts'
import { Turn } from '../core/turn.ts'
import type { DshGateway } from './host.ts'

type Install = (ctx: Context, gateway: DshGateway, turn: Turn) => void

/** Another plugin that does the same, and the switch in its configuration. */
interface Rival {
  name: string
  option: string
  onByDefault: boolean
}

const sol = (option: string): Rival => ({ name: 'sol-dsh', option, onByDefault: false })

interface Feature {
  /** Loaded on its own, so that an export which another version of DSH lacks costs this feature alone. */
  load(): Promise<Install>
  /** The methods of DSH's services that it calls. */
  needs: string[]
  rival?: Rival
}

const loadTurn = async (): Promise<Install> => (await import('./turn.ts')).installTurn
const loadSteps = async (): Promise<Install> => (await import('./steps.ts')).installSteps

async function loadMemory(): Promise<Install> {
  const { offer } = await import('./tools.ts')
  return (ctx, gateway) => offer(ctx, gateway.host, searchTool(gateway))
}

const FEATURES: Record<string, Feature> = {
  transcript: { load: loadTurn, needs: [] },
  budget: { load: loadSteps, needs: ['agents.get'] },
  consensus: { load: loadSteps, needs: ['llm.stream', 'llm.resolveModelInfo', 'agents.get'] },
  // After those two, so that their hooks see each request that is really sent.
  images: {
    load: async () => (await import('./images.ts')).installImages,
    needs: ['llm.stream', 'llm.resolveModelInfo'],
  },
  'key-advice': { load: async () => (await import('./key-origin.ts')).installKeyOrigin, needs: [] },
  'network-advice': { load: async () => (await import('./network.ts')).installNetworkFaults, needs: [] },
  'stored-ids': { load: async () => (await import('./stored-ids.ts')).installStoredIds, needs: [] },
  finishing: { load: loadTurn, needs: ['tools.execute'] },
  officers: {
    load: async () => (await import('./officers.ts')).installOfficers,
    needs: ['tools.register', 'tools.execute'],
  },
  guard: { load: async () => (await import('./guard.ts')).installGuard, needs: ['tools.execute'] },
  checkpoints: { load: loadTurn, needs: ['tools.execute', 'agents.get'] },
  processes: { load: async () => (await import('./shell/processes.ts')).installProcesses, needs: [] },
  layer: { load: async () => (await import('./shell/layer.ts')).installLayer, needs: ['tools.execute'] },
  recall: {
    load: async () => (await import('./pruner/recall.ts')).installRecall,
    needs: ['tools.register'],
    rival: sol('observationPack'),
  },
  fusion: {
    load: async () => (await import('./pruner/fusion.ts')).installFusion,
    needs: ['tools.get', 'tools.execute'],
    rival: sol('actionFusion'),
  },
  pack: {
    load: async () => (await import('./pruner/outputs.ts')).installOutputs,
    needs: ['tools.register'],
    rival: sol('observationPack'),
  },
  receipts: {
    load: async () => (await import('./pruner/outputs.ts')).installOutputs,
    needs: ['tools.register'],
    rival: sol('evidencePreservingReducer'),
  },
  'fast-pruner': {
    load: async () => (await import('./pruner/fast.ts')).installFastPruner,
    needs: [],
    rival: { name: 'dsh-leet-accelerator', option: 'enabled', onByDefault: true },
  },
  canvas: { load: async () => (await import('./canvas/install.ts')).installCanvas, needs: ['agents.get'] },
  compact: {
    load: async () => (await import('./canvas/install.ts')).installCanvas,
    needs: [],
    rival: sol('onlineContextCompact'),
  },
  race: {
    load: async () => (await import('./race/install.ts')).installRace,
    needs: ['agents.create', 'agents.currentInitiator'],
  },
  mcp: { load: async () => (await import('./mcp/install.ts')).installMcp, needs: ['tools.register'] },
  page: { load: async () => (await import('./page.ts')).installPage, needs: [] },
  memory: { load: loadMemory, needs: ['tools.register'] },
  // Last, so that its hook lies nearest to the tool. It runs an edit that holds a mask itself, past any later hook.
  masks: { load: async () => (await import('./masks.ts')).installMasks, needs: ['tools.get'] },
}

/** A row of DSH's plugin configuration. */
export interface PluginRow {
  name?: string
  disabled?: boolean | null
  config?: Record<string, unknown>
}

function isOn({ name, option, onByDefault }: Rival, rows: PluginRow[]): boolean {
  const installed = rows.filter((row) => row.name?.includes(name) && !row.disabled)
  return installed.some((row) => row.config?.[option] ?? onByDefault)
}

/** Why a feature must stay off in this DSH, or undefined. */
function obstacle({ needs, rival }: Feature, ctx: Context, rows: PluginRow[]): string | undefined {
  const lacking = needs.find((need) => {
    const [service = '', method = ''] = need.split('.')
    return typeof Object(ctx.get(service))[method] !== 'function'
  })
  if (lacking) return `this DSH has no ${lacking}`
  return rival && isOn(rival, rows) ? `${rival.name} provides it` : undefined
}

/** Installs each feature that can work here. Returns why each of the others is off. */
export async function installFeatures(
  ctx: Context,
  gateway: DshGateway,
  rows: PluginRow[],
): Promise<Record<string, string>> {
  const off: Record<string, string> = {}
  const installed = new Set<Install>()
  const turn = new Turn(gateway)
  for (const [name, feature] of Object.entries(FEATURES)) {
    try {
      const reason = obstacle(feature, ctx, rows)
      if (reason) throw new Error(reason)
      const install = await feature.load()
      if (!installed.has(install)) install(ctx, gateway, turn)
      installed.add(install)
      gateway.features.add(name)
    } catch (error) {
      off[name] = messageOf(error)
    }
  }
  return off
}
