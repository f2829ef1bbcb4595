const MAX_PLACES = 6

export function layerNote(places: string[]): string {
  const named = places.slice(0, MAX_PLACES).map((place) => `~/${place}`)
  const more = places.length > MAX_PLACES ? ` and ${places.length - MAX_PLACES} more` : ''
  return `[sandbox] Changes to ${named.join(', ')}${more} went to a private copy of the home folder, which only your shell sees. The user's real home is unchanged. For a tool's own caches and state that is enough, so carry on. The copy is thrown away later, so keep no work there. If the task is to change the real home, count this as a sandbox denial: retry with sandbox_permissions, or tell the user that it was not done.`
}

export function movedNote(folders: string[]): string {
  return `[sandbox] The cache in ${folders.join(', ')} is read-only. From now on your commands get a private, writable one in its place. Run the command again as it is, with no escalation.`
}
