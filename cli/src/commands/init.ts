import { homeAt } from '@trisoul/home'
import { settleIn } from '@trisoul/runtime/installation'
import { loadSettings, saveSettings } from '@trisoul/settings'
import { print, printJson, tell } from '../output.ts'

/** The launcher has fetched the tools by the time this runs. */
export async function init(options: { json?: boolean }): Promise<void> {
  const home = homeAt()
  settleIn(home)
  loadSettings(home)
  await saveSettings(home, {})
  if (options.json) printJson({ home: home.root, settings: home.settings })
  else print(home.root)
  tell('TriSoul is ready. Try it with: trisoul demo')
}
