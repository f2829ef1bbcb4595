import { rmSync } from 'node:fs'
import { connectBus } from '@trisoul/bus'
import { homeAt, savedConnection, writePrivate } from '@trisoul/home'
import { messageOf, Problem } from '@trisoul/problems'
import { settleIn } from '@trisoul/runtime/installation'
import { ask } from '@trisoul/runtime/supervisor/client'
import { z } from 'zod'
import { readInput } from '../input.ts'
import { printJson, tell } from '../output.ts'

const settings = z.object({ url: z.string(), token: z.string(), rpc: z.record(z.string(), z.string()).optional() })

export async function connect(file: string | undefined, { local }: { local?: boolean }): Promise<void> {
  const home = homeAt()
  if (!file && !local) {
    const connection = savedConnection(home)
    if (!connection) throw new Problem('TriSoul is not running. Start it with: trisoul start --no-host')
    return printJson(connection)
  }
  if (await ask(home, { do: 'status' })) throw new Problem('TriSoul is running here. First run: trisoul stop')
  settleIn(home)
  if (!file) return rmSync(home.remote, { force: true })
  const text = await readInput(file, 100_000)
  try {
    const connection = settings.parse(JSON.parse(text))
    await (await connectBus(connection)).close()
    writePrivate(home.remote, JSON.stringify(connection))
  } catch (error) {
    const cause =
      error instanceof z.ZodError || error instanceof SyntaxError
        ? 'They must be JSON with a url and a token'
        : messageOf(error)
    throw new Problem(`Those connection settings do not work. ${cause}.`)
  }
  tell('This home now uses that stack. Undo it with: trisoul connect --local')
}
