import { THROUGH_LINKS } from './marks.ts'
import { covers, placeOf, splitAtWildcard, within } from './paths.ts'
import type { Trace } from './trace.ts'

/** Where the links lead that are on the disk, or that the command itself has made. */
function targetsOf(folders: string, deep: boolean, trace: Trace): string[] {
  const depthOf = (path: string): number => path.split('/').length
  const made = [...trace.links].filter(
    ([link]) => covers(folders, link) && (deep || depthOf(link) === depthOf(folders)),
  )
  return [...trace.linkedFolders(deep ? `${folders}/**` : folders), ...made.map(([, target]) => target)]
}

/** A search that follows links also follows those in the folders that they lead to. */
function searchedThroughLinks(root: string, trace: Trace): string[] {
  const searched = [root]
  for (const folder of searched) {
    // What lies elsewhere is stopped as it is, so it need not be looked through.
    if (!['inside', 'temp'].includes(placeOf(`${folder}/name`, false, trace.scene))) continue
    for (const target of targetsOf(folder, true, trace))
      if (!searched.some((one) => within(target, one))) searched.push(target)
  }
  return searched.slice(1)
}

/** What else a pattern reaches, because a wildcard among its folders matches a link, or a search follows links. */
export function pathsBehindLinks(pattern: string, trace: Trace): string[] {
  const search = pattern.search(/\/\*{2,3}\//)
  const end = search < 0 ? pattern.lastIndexOf('/') : search
  const [folders, rest] = [pattern.slice(0, end), pattern.slice(end)]
  if (rest.startsWith(THROUGH_LINKS))
    return searchedThroughLinks(folders, trace).map((target) => target + rest.replace(THROUGH_LINKS, '/**/'))
  const [, wild] = splitAtWildcard(folders)
  return wild ? targetsOf(folders, false, trace).map((target) => target + rest) : []
}
