// A scripted model that runs inside the `dsh` container, which cannot reach the test's loopback.
// Arguments: its port, and as JSON, each lens's moves by the words of the task.
import { connect, createServer } from 'node:net'
import { pipeline } from 'node:stream/promises'
import { startModel } from '@trisoul/scripted-model'

const [port, json] = process.argv.slice(-2)
const tasks = Object.entries(JSON.parse(json))

const model = await startModel(({ purpose, lens, step, messages }) => {
  if (purpose !== 'draft') return undefined
  const [, moves] = tasks.find(([task]) => JSON.stringify(messages).includes(task))
  return (moves[lens] ?? moves.all)[step]
})

createServer((client) => {
  pipeline(client, connect(Number(new URL(model.url).port), '127.0.0.1'), client).catch(() => client.destroy())
}).listen(Number(port), '127.0.0.1', () => console.log('listening'))
