// The page also shows conversations that the host has not opened since it started, and so does not know.
import { startSlot } from '@trisoul/proto'
import { projectSettings, type Settings } from '@trisoul/settings'
import { checkoutOf } from '@trisoul/workspace'
import { LRUCache } from 'lru-cache'
import type { Basics } from '../basics.ts'
import type { Surface } from '../canvas/context.ts'

type Parts = Pick<Basics, 'home' | 'settings'>

/** Undefined if neither the host nor the log has the conversation. */
export type WorkspaceOf = (conversation: string) => Promise<string | undefined>

export function workspaces(
  { host, link }: Pick<Basics, 'host' | 'link'>,
  surfaceOf: (conversation: string) => Promise<Surface | undefined>,
): WorkspaceOf {
  const known = new LRUCache<string, string>({ max: 500 })
  async function stored(conversation: string): Promise<string | undefined> {
    const started = await link.bus?.log.get(conversation, startSlot).catch(() => undefined)
    if (started) return started.data.cwd
    return (await surfaceOf(conversation).catch(() => undefined))?.conversation.workspace
  }
  return async (conversation) => {
    const workspace =
      host.conversation(conversation)?.workspace ?? known.get(conversation) ?? (await stored(conversation))
    known.set(conversation, workspace)
    return workspace
  }
}

/** The settings that hold in a workspace. */
export function settingsAt(gateway: Parts, workspace: string): Settings {
  return { ...gateway.settings(), ...setByProject(gateway, workspace) }
}

/** The values with which a workspace's project overrides the user's own settings. */
export function setByProject({ home, settings }: Parts, workspace: string): Partial<Settings> {
  return projectSettings(home, checkoutOf(workspace), settings()).values
}
