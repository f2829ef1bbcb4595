// Where each project's layer is kept, who may use it, and when it is thrown away.
import { spawn } from 'node:child_process'
import { hash, randomUUID } from 'node:crypto'
import { closeSync, mkdirSync, openSync, readdirSync, renameSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { type Home, readText } from '@trisoul/home'
import { takeLock } from '@trisoul/home/lock'
import { realPathOf } from '../paths.ts'
import { removeFolder } from '../views/scratch.ts'
import { SYSTEM_PATH } from './system.ts'

export const MAX_BYTES = 10e9
export const MAX_UNUSED_MS = 14 * 24 * 60 * 60_000
const DROPPED = 'dropped-'

export interface Layer {
  folder: string
  /** What commands wrote under the user's home, laid out as the home is. */
  files: string
  /** The overlay's own scratch folder. */
  work: string
  /** Stands in for the caches that no overlay covers. */
  caches: string
  /** Holds the size in KiB, and is written whenever the layer is taken. */
  size: string
  lock: string
}

function layerAt(folder: string): Layer {
  const part = (name: string): string => join(folder, name)
  return {
    folder,
    files: part('files'),
    work: part('work'),
    caches: part('caches'),
    size: part('size'),
    lock: part('lock'),
  }
}

/** A folder can be mounted once at a time, so a second DSH in the same project gets the project's next layer. */
export function layerOf(home: Home, workspace: string, index = 0): Layer {
  const name = hash('sha256', realPathOf(workspace)).slice(0, 16)
  return layerAt(join(realPathOf(home.layers), `${name}-${index}`))
}

export interface Usage {
  bytes: number
  usedAt: number
}

/** The most recently used stay, as far as they fit. */
export function toDrop<Used extends Usage>(layers: Used[], now: number): Used[] {
  let room = MAX_BYTES
  return layers
    .toSorted((a, b) => b.usedAt - a.usedAt)
    .filter(({ bytes, usedAt }) => {
      const stays = now - usedAt <= MAX_UNUSED_MS && bytes <= room
      if (stays) room -= bytes
      return !stays
    })
}

function usageOf(layer: Layer): (Layer & Usage)[] {
  const usedAt = statSync(layer.size, { throwIfNoEntry: false })?.mtimeMs
  const bytes = (Number.parseInt(readText(layer.size) ?? '', 10) || 0) * 1024
  return usedAt === undefined ? [] : [{ ...layer, usedAt, bytes }]
}

/** A layer is renamed at once and removed at leisure. What is left when this process ends is met again next time. */
function sweep(home: Home): void {
  const named = (dropped: boolean): string[] =>
    readdirSync(home.layers)
      .filter((name) => name.startsWith(DROPPED) === dropped)
      .map((name) => join(home.layers, name))
  for (const layer of toDrop(named(false).map(layerAt).flatMap(usageOf), Date.now())) {
    const lock = takeLock(layer.lock)
    try {
      if (lock) renameSync(layer.folder, join(home.layers, DROPPED + randomUUID()))
    } finally {
      lock?.close()
    }
  }
  for (const folder of named(true)) removeFolder(folder).catch(() => {})
}

/** Nothing waits for the count, and it is written even if this process ends first. */
function measure({ folder, size }: Layer): void {
  const file = openSync(size, 'w', 0o600)
  spawn('du', ['-sk', folder], { env: { PATH: SYSTEM_PATH }, stdio: ['ignore', file, 'ignore'], detached: true })
    .on('error', () => {})
    .unref()
  closeSync(file)
}

/** Takes the first of a project's layers that no other process has, until `close`. */
export function takeLayer(home: Home, workspace: string): Layer & { close(): void } {
  mkdirSync(home.layers, { recursive: true, mode: 0o700 })
  try {
    sweep(home)
  } catch {
    // Another process is sweeping too.
  }
  for (let index = 0; ; index++) {
    const layer = layerOf(home, workspace, index)
    for (const folder of [layer.files, layer.work, layer.caches]) mkdirSync(folder, { recursive: true, mode: 0o700 })
    const lock = takeLock(layer.lock)
    if (!lock) continue
    measure(layer)
    return { ...layer, close: () => lock.close() }
  }
}

export const removeLayers = (home: Home): Promise<void> => removeFolder(home.layers)
