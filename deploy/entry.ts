// What the containers of compose.yaml run. A role loads only its own code, so that root loads little.
import { becomeOwner } from './owner.ts'

const [role = '', ...args] = process.argv.slice(2)

const ROLES: Record<string, () => Promise<unknown>> = {
  secrets: async () => (await import('./secrets.ts')).makeSecrets(),
  workspace: async () => (await import('./volumes.ts')).prepareVolumes(),
  serve: async () => (await import('./service.ts')).serve(args[0] ?? ''),
  host: async () => (await import('./host.ts')).host(),
  page: async () => (await import('./addresses.ts')).printPage(),
  connection: async () => (await import('./addresses.ts')).printConnection(),
  cli: async () => (await import('./cli.ts')).runCli(args),
}

if (!Object.hasOwn(ROLES, role)) throw new Error(`Choose a role from: ${Object.keys(ROLES).join(', ')}.`)
if (['host', 'page', 'connection', 'cli'].includes(role)) becomeOwner(role === 'host' ? 'first' : 'joining')
await ROLES[role]?.()
