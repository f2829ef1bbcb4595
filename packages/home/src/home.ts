import { chmodSync, mkdirSync, readdirSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { Problem } from '@trisoul/problems'
import { FORMAT } from '@trisoul/proto/format'
import { readText, writePrivate } from './files.ts'

/** Where one installation keeps its data. */
export interface Home {
  root: string
  /** Says that TriSoul uses this folder. */
  marker: string
  settings: string
  /** The user's MCP servers, and what they have trusted in each project. */
  mcp: string
  trust: string
  /** Holds the folder in which each of those servers starts. */
  mcpFolders: string
  token: string
  /** Keeps the masks of secrets the same from one process to the next. */
  maskKey: string
  /** The hashes of the cookies that are logged in to the page. */
  logins: string
  /** How to reach the running stack. */
  connection: string
  /** How to reach a stack that runs elsewhere, in place of a local one. */
  remote: string
  /** Names the folder from which the plugin, in the user's own DSH, loads the gateway. */
  installation: string
  guardRules: string
  /** What the user has allowed for always, by project. */
  allowed: string
  /** What was typed into `chat`, by project. */
  prompts: string
  /** How long each project's check takes. */
  durations: string
  /** Names the bubblewrap program that the launcher provided, if it did. */
  bubblewrap: string
  /** The throwaway views in which drafts are tried. */
  views: string
  /** What the agent's commands wrote in the user's home folder, by project. */
  layers: string
  /** Names the temp folders in which DSH has kept long outputs. */
  tempFolders: string
  /** The event log and its blobs. */
  nats: string
  /** Reports of damage to the log, with the damaged files. */
  salvage: string
  /** Events that wait until the log can take them. */
  unlogged: string
  /** DSH's own home: its conversations and the saved key. */
  dsh: string
  /** The embedded database, which can be rebuilt from the log. */
  database: string
  /** Copies of the workspaces' files, for `undo`. */
  checkpoints: string
  /** What the endpoint needs to know a conversation again, and the calls that the user has allowed once. */
  endpoint: string
  /** Held by the supervisor. */
  lock: string
  logs: string
  /** Files that matter only while the stack runs. */
  run: string
}

export function homeAt(folder: string = process.env.TRISOUL_HOME || join(homedir(), '.trisoul')): Home {
  const root = resolve(folder.replace(/^~(?=$|[/\\])/, homedir()))
  return {
    root,
    marker: join(root, '.trisoul-home'),
    settings: join(root, 'settings.json'),
    mcp: join(root, 'mcp.json'),
    trust: join(root, 'trust.json'),
    mcpFolders: join(root, 'mcp'),
    token: join(root, 'token'),
    maskKey: join(root, 'mask-key'),
    logins: join(root, 'logins.json'),
    connection: join(root, 'run', 'connection.json'),
    remote: join(root, 'remote.json'),
    installation: join(root, 'installation'),
    guardRules: join(root, 'guard.yaml'),
    allowed: join(root, 'allowed.json'),
    prompts: join(root, 'prompts'),
    durations: join(root, 'durations.json'),
    bubblewrap: join(root, 'run', 'bubblewrap'),
    views: join(root, 'run', 'views'),
    layers: join(root, 'layers'),
    tempFolders: join(root, 'temp-folders'),
    nats: join(root, 'nats'),
    salvage: join(root, 'salvage'),
    unlogged: join(root, 'unlogged'),
    dsh: join(root, 'dsh'),
    database: join(root, 'database'),
    checkpoints: join(root, 'checkpoints'),
    endpoint: join(root, 'endpoint'),
    lock: join(root, 'run', 'supervisor.lock'),
    logs: join(root, 'logs'),
    run: join(root, 'run'),
  }
}

interface Marker {
  format: number
  /** What the folder held before TriSoul first used it, which is not TriSoul's to remove. */
  found: string[]
}

/** Undefined if TriSoul has never used this folder. Throws if a newer TriSoul has. */
export function markerOf(home: Home): Marker | undefined {
  const text = readText(home.marker)
  const marker = text === undefined ? undefined : (JSON.parse(text) as Marker)
  if (marker && marker.format > FORMAT)
    throw new Problem(`${home.root} holds data in format ${marker.format}, from a newer TriSoul. Upgrade to open it.`)
  return marker
}

/** Creates what is missing, private to its owner. A folder that already holds other files keeps its permissions. */
export function prepareHome(home: Home): void {
  mkdirSync(home.root, { recursive: true, mode: 0o700 })
  const names = readdirSync(home.root)
  const marker = markerOf(home)
  // From here on an earlier release refuses the home, before it starts anything.
  if (marker && marker.format < FORMAT) writePrivate(home.marker, JSON.stringify({ ...marker, format: FORMAT }))
  if (!marker) {
    const found = names.filter((name) => !name.startsWith(basename(home.marker)))
    if (found.length === 0) chmodSync(home.root, 0o700)
    writePrivate(home.marker, JSON.stringify({ format: FORMAT, found }))
  }
  for (const folder of [home.nats, home.dsh, home.logs, home.run]) mkdirSync(folder, { recursive: true, mode: 0o700 })
}

/** The home of a DSH that the user starts, or of the one that this code runs in. */
export const dshHomeInUse = (): string => process.env.DSH_HOME || join(homedir(), '.dsh')
