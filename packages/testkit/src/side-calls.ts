import type { Script } from '@trisoul/scripted-model'

const filler = (chars: number): string => 'Scripted words stand in for an account here. '.repeat(chars / 45)

/** Well-formed replies to the side calls, of about the size that their prompts allow. They keep what code checks. */
export const sideCalls: Script = ({ purpose, prompt }) => {
  const range = /<range>\n(.*)\n<\/range>/s.exec(prompt)?.[1] ?? ''
  switch (purpose) {
    case 'state':
      return JSON.stringify({
        goal: 'Do the task',
        plan: [1, 2, 3, 4, 5, 6].map((item) => `${item}, ${range.length}: ${filler(250)}`),
      })
    case 'rewrite': {
      const tools = new Set(Array.from(range.matchAll(/^(?:<agent>)?→ (\w+)/gm), (match) => match[1]))
      return `Tools: ${[...tools].join(', ')}\n${filler(Math.min(4000, range.length / 10))}${prompt.slice(prompt.lastIndexOf('</range>') + 8)}`
    }
    case 'probe':
      return JSON.stringify({ probes: [{ question: 'Which tools were called?', answer: /→ (\w+)/.exec(range)?.[1] }] })
    case 'answer':
      return JSON.stringify({ answers: [prompt.match(/^Tools: .*/gm)?.join(' ')] })
    case 'receipt': {
      const log =
        /<log>\n(.*)\n<\/log>/s
          .exec(prompt)?.[1]
          ?.split('\n')
          .filter((line) => line.trim() && !line.includes('&lt;')) ?? []
      return JSON.stringify({
        summary: filler(150),
        quotes: [...log.filter((line) => /error|fail/i.test(line)).slice(0, 10), ...log.slice(-2)],
      })
    }
    case 'digest':
      return '{"changes": []}'
    case 'compaction':
      return filler(4000)
    default:
      return undefined
  }
}

/** Each soul makes the next move, counted by the number that the last move left. A surgery cannot upset the count. */
export function counting(
  total: number,
  move: (index: number) => { command: string; text?: string },
  others: Script = sideCalls,
): Script {
  return (request) => {
    if (request.purpose !== 'draft' && request.purpose !== 'plain') return others(request)
    const last = request.messages.findLast((message) => message.tool_calls)?.tool_calls?.[0]?.function.arguments
    const index = last ? Number(JSON.parse(last).description) + 1 : 0
    if (index >= total) return 'Done.'
    const { command, text } = move(index)
    return { text, calls: [{ name: 'bash', arguments: { command, description: String(index) } }] }
  }
}
