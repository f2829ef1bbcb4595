import { type Command, type HereDoc, joinsStreams, type Redirected } from '@trisoul/tool-calls/bash'
import type { Frame } from '../frame.ts'
import { DOWNLOADED, UNKNOWN } from '../marks.ts'
import { send } from '../sending.ts'
import { unsplit, wordsOf } from './words.ts'

const SOCKET = /^\/dev\/(?:tcp|udp)\/([^/]*)/
const SHELL = /^(?:\S*\/)?(?:ba|z|da)?sh\b/

function hereDocument({ operator, delimiter, body }: HereDoc, frame: Frame): string {
  const text = delimiter?.quoted ? body.text : unsplit(body, frame).join('\n')
  return operator === '<<-' ? text.replace(/^\t+/gm, '') : text
}

/** Follows `run` with the input that a command's redirections give it, and returns the output that they leave. */
export function redirected(
  node: Command | Redirected,
  frame: Frame,
  stdin: string,
  run: (input: string) => string,
): string {
  let input = stdin
  const outputs: { target: string; append: boolean; errors: boolean }[] = []
  for (const redirect of node.redirects) {
    if (redirect.type === 'HereDoc') input = hereDocument(redirect, frame)
    else if (!redirect.target) continue
    else if (redirect.type === 'HereString') input = unsplit(redirect.target, frame).join('\n')
    else {
      const { operator, descriptor } = redirect
      const errors = descriptor?.type === 'FileDescriptor' && descriptor.value === 2
      for (const target of wordsOf(redirect.target, frame).filter((one) => !joinsStreams(redirect, one))) {
        if (operator.includes('<')) input = SOCKET.test(target) ? DOWNLOADED : frame.read(target)
        if (operator.includes('>')) outputs.push({ target, append: operator.endsWith('>>'), errors })
      }
    }
  }
  const output = run(input)
  for (const { target, append, errors } of outputs) {
    const host = SOCKET.exec(target)?.[1]
    if (host === undefined) frame.write(target, errors ? UNKNOWN : output, append)
    else if (node.type === 'Command' && SHELL.test(node.name?.value ?? '')) frame.show('shell-served')
    else send(frame, [host], output)
  }
  return outputs.some(({ errors }) => !errors) ? '' : output
}
