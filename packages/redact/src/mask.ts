// A mask is `[masked:NAME:3fa9c1]`: the secret's variable or kind, and a fingerprint that tells it from any other.
import { createHmac } from 'node:crypto'

const MASK = /(\[masked:[\w.-]{1,60}:[\da-f]{6}\])/
/** Also what a model may make of one that it copies badly. */
export const ANY_MASK = /\[masked:[^\]\n]{1,80}\]/g

/** The fingerprint is keyed, so that whoever sees a mask cannot test guesses against it. */
export function maskOf(secret: string, name: string, key: string): string {
  const fingerprint = createHmac('sha256', key).update(secret).digest('hex').slice(0, 6)
  return `[masked:${name.replace(/[^\w.-]/g, '_').slice(-60)}:${fingerprint}]`
}

export const fingerprintOf = (mask: string): string => mask.slice(mask.lastIndexOf(':') + 1, -1)

export const holdsMask = (text: string): boolean => text.search(ANY_MASK) >= 0

/** Changes the text between masks, and leaves the masks as they are. */
export function aroundMasks(text: string, change: (part: string) => string): string {
  return text
    .split(MASK)
    .map((part, index) => (index % 2 === 0 ? change(part) : part))
    .join('')
}

/** The text with line ends in place of its masks, so that all else keeps its place and no mask is masked again. */
export const withMasksBlanked = (text: string): string =>
  text.replace(new RegExp(MASK, 'g'), (mask) => '\n'.repeat(mask.length))
