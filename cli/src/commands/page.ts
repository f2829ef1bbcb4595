import { pageAddress } from '@trisoul/gateway/login'
import { type Home, homeAt } from '@trisoul/home'
import { NOT_THE_USER } from '@trisoul/home/proof'
import { Problem } from '@trisoul/problems'
import { ask } from '@trisoul/runtime/supervisor/client'
import { pageAnswers } from '@trisoul/runtime/supervisor/page'
import open from 'open'
import { print, printJson, tell } from '../output.ts'

/** The address that logs in. Throws, with the reason, if there is none to be had. */
export async function requireAddress(home: Home): Promise<string> {
  const address = await pageAddress(home)
  if (address) return address
  const url = (await ask(home, { do: 'status' }))?.page?.url
  if (!url) throw new Problem('The page is not running. Start it with: trisoul start')
  throw new Problem(
    (await pageAnswers(url))
      ? NOT_THE_USER
      : 'The page does not answer, or is of an earlier version. Run: trisoul restart',
  )
}

/** Every user of the machine can see a browser's arguments, so it is given a token that works once. */
export async function openInBrowser(home: Home): Promise<void> {
  const address = await pageAddress(home, { oneUse: true })
  const opened = address && (await open(address).catch(() => undefined))
  if (!opened) tell('Open that address in your browser.')
}

export async function page(options: { open: boolean; json?: boolean }): Promise<void> {
  const home = homeAt()
  const address = await requireAddress(home)
  if (options.json) printJson({ page: address })
  else print(address)
  if (options.open && !options.json) await openInBrowser(home)
}
