// What an undo or a redo did with each file. The page imports this too.

/**
 * `kept`: the change may be the user's. `edited`: it was changed since, in a way that cannot be merged. `not-held`: there
 * is no copy of it. `not-empty`: a folder holds files that are not the agent's. `failed`: the system refused.
 */
export type Result = 'restored' | 'removed' | 'merged' | 'kept' | 'edited' | 'not-held' | 'not-empty' | 'failed'

export const isLeftAlone = (result: Result): boolean => !['restored', 'removed', 'merged'].includes(result)

/** Whether a change that was to be taken back is still there. */
export const isFailure = (result: Result): boolean => ['edited', 'not-held', 'failed'].includes(result)

/** `partly` and `nothing` say that it fell short. `kept` says that it had only the user's own files to deal with. */
export function outcomeOf(files: { result: Result }[]): 'done' | 'partly' | 'nothing' | 'kept' {
  const changedSome = files.some(({ result }) => !isLeftAlone(result))
  if (files.some(({ result }) => isFailure(result))) return changedSome ? 'partly' : 'nothing'
  return changedSome || files.length === 0 ? 'done' : 'kept'
}
