// How the machine that publishes the ports reaches the stack.
import { pageAddress } from '@trisoul/gateway/login'
import { homeAt, savedConnection } from '@trisoul/home'
import { need } from './variables.ts'

export async function printPage(): Promise<void> {
  const address = await pageAddress(homeAt())
  if (!address) throw new Error("The page does not answer, or this is the agent's sandbox.")
  console.log(address)
}

/** What `trisoul connect` needs there. */
export function printConnection(): void {
  const url = `nats://127.0.0.1:${new URL(need('NATS_URL')).port}`
  const rpc = { memory: `127.0.0.1:${need('MEMORY_PORT')}`, pruner: `127.0.0.1:${need('PRUNER_PORT')}` }
  console.log(JSON.stringify({ ...savedConnection(homeAt()), url, rpc }))
}
