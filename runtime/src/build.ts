// Tells a stack that runs other code than this command. The version cannot, since many builds share one.
import { basename, dirname } from 'node:path'
import { entryFile } from '@trisoul/home/entries'

const FROM_SOURCE = 'source'
const entry = entryFile('runtime/src/supervisor/main.ts')

/** A bundle's folder is named by its contents. */
export const BUILD = entry.endsWith('.ts') ? FROM_SOURCE : basename(dirname(entry))

export const OTHER_BUILD = 'The stack that runs here is from another version of TriSoul. Run: trisoul restart'

/** A stack of an earlier release names no build. Code that runs from its source cannot know any other for its own. */
export function isOtherBuild(running: string | undefined, own = BUILD): boolean {
  return running === undefined || (own !== FROM_SOURCE && running !== own)
}
