// An idle process that keeps a sandbox's namespaces, for commands to join. It ends when this process does, in any way.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readlinkSync } from 'node:fs'
import type { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { SYSTEM_PATH } from './system.ts'

export const NSENTER = '/usr/bin/nsenter'
/**
 * It writes a line once the mounts are made, and ends when its input does. As the first process of a namespace it gets
 * no signal from the others, and it ignores the end of its children so that none stays as a zombie.
 */
const IDLE = `echo; trap '' CHLD; exec cat >/dev/null`

export interface Holder {
  pid: string
  /** Root needs no user namespace, and gets none. */
  hasOwnUsers: boolean
  /** Where this process can see the holder's mounts. */
  root: string
  /** What runs a program in some of its namespaces, which are named by the flags of `nsenter`. */
  entering(namespaces: string[]): string[]
  isMounted(): boolean
  unmount(): Promise<void>
}

/** `sandbox` is bubblewrap with its options. Throws with what it says if it cannot be set up. */
export async function hold(sandbox: string[]): Promise<Holder> {
  const [program = '', ...options] = sandbox
  const holder = spawn(program, [...options, '--info-fd', '3', '/bin/bash', '-p', '-c', IDLE], {
    cwd: '/',
    env: { PATH: SYSTEM_PATH },
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    detached: true,
  })
  holder.stdin.on('error', () => {})
  const ended = once(holder, 'exit').catch(() => {})
  const [complaint, info] = [holder.stderr, holder.stdio[3] as Readable].map((stream) => text(stream).catch(() => ''))
  const isReady = await Promise.race([once(holder.stdout, 'data').then(() => true), ended.then(() => false)])
  if (!isReady) throw new Error((await complaint)?.trim() || 'the overlay could not be mounted')
  const pid = String(JSON.parse((await info) ?? '')['child-pid'])
  holder.stdout.destroy()
  holder.stderr.destroy()
  holder.unref()
  Object(holder.stdin).unref()
  const hasOwnUsers = readlinkSync(`/proc/${pid}/ns/user`) !== readlinkSync('/proc/self/ns/user')
  const users = hasOwnUsers ? ['-U', '--preserve-credentials'] : []
  return {
    pid,
    hasOwnUsers,
    root: `/proc/${pid}/root`,
    entering: (namespaces) => [NSENTER, '-t', pid, ...namespaces, ...users],
    isMounted: () => holder.exitCode === null && holder.signalCode === null,
    async unmount() {
      holder.ref()
      holder.stdin.end()
      await ended
    },
  }
}
