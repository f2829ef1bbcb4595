import { type AutocompleteProvider, CombinedAutocompleteProvider, type SlashCommand } from '@earendil-works/pi-tui'
import { inert } from '../output.ts'
import { COMMANDS, customNamed } from './commands.ts'
import { filesNamed } from './file-search.ts'
import type { ChatState } from './state.ts'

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

  const suggestions: AutocompleteProvider['getSuggestions'] = async (lines, line, column, options) => {
    const before = lines[line]?.slice(0, column) ?? ''
    if (/^\/[^\s/]*$/.test(before)) {
      const all = new CombinedAutocompleteProvider([...commands, ...(await customNamed(workspace))], workspace)
      return all.getSuggestions(lines, line, column, options)
    }
    const path = /(?:^|\s)@("[^"]*|[^\s"]*)$/.exec(before)?.[1]
    if (path === undefined) return provider.getSuggestions(lines, line, column, options)
    // The library completes a mention only with the program `fd`, so it is asked for the bare path.
    const found = await provider.getSuggestions([path], 0, path.length, { ...options, force: true })
    if (!found && /^[^"/]{2,}$/.test(path)) {
      const files = await filesNamed(path, workspace, options.signal)
      const items = files.map((file) => ({ label: file, value: /\s/.test(file) ? `@"${file}"` : `@${file}` }))
      return { prefix: `@${path}`, items }
    }
    // Enter would take a suggestion, where the message is ready to be sent.
    if (!found || (!options.force && (path.endsWith('/') || found.items.some(({ value }) => value === path))))
      return null
    return { prefix: `@${path}`, items: found.items.map((item) => ({ ...item, value: `@${item.value}` })) }
  }
  return {
    applyCompletion: (...args) => provider.applyCompletion(...args),
    shouldTriggerFileCompletion: (...args) => provider.shouldTriggerFileCompletion(...args),
    // A tool may have put anything in a file's name.
    async getSuggestions(...args) {
      const found = await suggestions(...args)
      const items = found?.items.filter(({ value }) => inert(value) === value && !value.includes('\n')) ?? []
      return found && items.length > 0 ? { ...found, items } : null
    },
  }
}
