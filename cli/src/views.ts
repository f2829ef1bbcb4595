// Which kind of view this machine gives, for `status` and `doctor`.
import { type Home, readText } from '@trisoul/home'
import { type ViewKind, viewKind } from '@trisoul/workspace'

export const VIEW_WORDS: Record<ViewKind, string> = {
  sealed: 'sealed, so trials run with no network',
  clone: 'clones, so a trial runs only a check that you name, and there is no race',
}

export const viewKindIn = (home: Home): Promise<ViewKind> => viewKind(readText(home.bubblewrap) || undefined)
