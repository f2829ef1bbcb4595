import { homeAt } from '@trisoul/home'
import { tell } from '../output.ts'
import { ask } from '../supervisor/client.ts'

export async function stop(): Promise<void> {
  tell((await ask(homeAt(), { do: 'stop' })) ? 'TriSoul has stopped.' : 'TriSoul is not running.')
}
