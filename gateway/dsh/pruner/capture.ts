import { createReadStream } from 'node:fs'
import { trailerOf } from '@trisoul/proto'
import { MAX_OUTPUT_BYTES } from '@trisoul/service-pruner/policy'
import type { Output } from '../../core/pruner/outputs.ts'
import { type ShellValue, type Spill, type Stream, spillOf } from '../shell-value.ts'

type Part = string | Spill

/** How DSH says that a background job has printed more than it shows. */
const DROPPED = /^\[some output was dropped from memory; /m

const bytesOf = (part: Part): number => (typeof part === 'string' ? Buffer.byteLength(part) : part.bytes)

const totalOf = (parts: Part[]): number => parts.reduce((sum, part) => sum + bytesOf(part), 0)

/** Undefined if DSH has not kept all of it. */
function allOf(stream: Stream | undefined): Part | undefined {
  return stream?.truncated ? spillOf(stream) : (stream?.text ?? '')
}

/** All that a tool printed. For a shell, DSH shows only the end, and keeps the whole in files. */
export function wholeOutput(shown: string, value: unknown, isError: boolean): Output {
  const { stdout, stderr, exitCode, timedOut } = Object(value) as ShellValue
  const shell = stdout?.text !== undefined
  // It must reach the model whatever becomes of the rest.
  const trailer = shell ? trailerOf(shown) : ''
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
