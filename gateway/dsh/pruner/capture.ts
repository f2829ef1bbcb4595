import { createReadStream, statSync } from 'node:fs'
import { MAX_OUTPUT_BYTES } from '@trisoul/service-pruner/policy'
import type { Output } from '../../core/pruner/outputs.ts'

interface Stream {
  text: string
  truncated?: boolean
  spillPath?: string
}

type Part = string | { path: string }

/** What DSH appends to a command's output. It must reach the model whatever becomes of the rest. */
const TRAILER = /(?:\n\[(?:exit code|killed by|timed out|sandbox)[^\n]*)+$/
/** How DSH says that a background job has printed more than it shows. */
const DROPPED = /^\[some output was dropped from memory; /m

/** A file that is gone counts as too large. */
const bytesOf = (part: Part): number =>
  typeof part === 'string'
    ? Buffer.byteLength(part)
    : (statSync(part.path, { throwIfNoEntry: false })?.size ?? Number.POSITIVE_INFINITY)

const totalOf = (parts: Part[]): number => parts.reduce((sum, part) => sum + bytesOf(part), 0)

/** Undefined if DSH has not kept all of it. */
function allOf(stream: Stream | undefined): Part | undefined {
  if (!stream?.truncated) return stream?.text ?? ''
  return stream.spillPath ? { path: stream.spillPath } : undefined
}

/** All that a tool printed. For a shell, DSH shows only the end, and keeps the whole in files. */
export function wholeOutput(shown: string, value: unknown, isError: boolean): Output {
  const { stdout, stderr, exitCode, timedOut } = Object(value) as {
    stdout?: Stream
    stderr?: Stream
    exitCode?: number | null
    timedOut?: boolean
  }
  const shell = stdout?.text !== undefined
  const trailer = (shell && TRAILER.exec(shown.slice(-2000))?.[0]) || ''
  const isCut = shell ? Boolean(stdout.truncated || stderr?.truncated) : DROPPED.test(shown)
  const kept = [allOf(stdout), stderr?.text ? '\n[stderr]\n' : '', allOf(stderr), trailer]
  const isKept = shell && isCut && kept.every((part) => part !== undefined) && totalOf(kept) <= MAX_OUTPUT_BYTES
  const parts = isKept ? kept : [shown]
  return {
    async *content() {
      for (const part of parts)
        yield* typeof part === 'string'
          ? [Buffer.from(part)]
          : createReadStream(part.path, { highWaterMark: 256 * 1024 })
    },
    bytes: totalOf(parts),
    partial: isCut && !isKept,
    trailer,
    exitCode: exitCode ?? undefined,
    failed: isError || (shell && (exitCode !== 0 || timedOut === true)),
  }
}
