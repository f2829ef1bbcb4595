import { type AutocompleteProvider, CombinedAutocompleteProvider, type SlashCommand } from '@earendil-works/pi-tui'
import { inert } from '../output.ts'
import { type ChatState, COMMANDS } from './commands.ts'

/** Completes commands, their arguments and paths. */
export function completionsFor(chat: () => ChatState, workspace: string): AutocompleteProvider {
  const commands = Object.entries(COMMANDS).map(
    ([name, { description, choices }]): SlashCommand => ({
      name,
      description,
      async getArgumentCompletions(typed) {
        const all = (await choices?.(chat())) ?? []
        // Enter would take a longer name that begins with the one that was typed in full.
        const matching = all.includes(typed) ? [] : all.filter((value) => value.includes(typed))
        return matching.map((value) => ({ value, label: value }))
      },
    }),
  )
  const provider = new CombinedAutocompleteProvider(commands, workspace)
  return {
    applyCompletion: (...args) => provider.applyCompletion(...args),
    shouldTriggerFileCompletion: (...args) => provider.shouldTriggerFileCompletion(...args),
    // A tool may have put anything in a file's name.
    async getSuggestions(...args) {
      const found = await provider.getSuggestions(...args)
      const items = found?.items.filter(({ value }) => inert(value) === value && !value.includes('\n')) ?? []
      return found && items.length > 0 ? { ...found, items } : null
    },
  }
}
