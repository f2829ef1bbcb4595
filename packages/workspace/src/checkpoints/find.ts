import { realPathOf } from '../paths.ts'
import { knownConversations, knowsConversation } from './calls.ts'
import { foldersOfProject } from './repository.ts'
import { Store } from './store.ts'

/** The store that a user in `cwd` means: the nearest in which an agent has made a call. It may not exist. */
export function storeNear(root: string, cwd: string): Store {
  const start = realPathOf(cwd)
  const hasCalls = (store: Store): boolean => store.connect() && store.get('SELECT 1 FROM calls') !== undefined
  const stores = foldersOfProject(start).map((folder) => new Store(root, folder))
  return stores.find(hasCalls) ?? new Store(root, start)
}

export function storeOfConversation(root: string, conversation: string): Store | undefined {
  return Store.allIn(root).find((store) => {
    const knows = store.connect() && knowsConversation(store, conversation)
    store.close()
    return knows
  })
}

/** Every conversation that has checkpoints, in any workspace. */
export function conversationsWithCheckpoints(root: string): string[] {
  return Store.allIn(root).flatMap((store) => {
    const conversations = store.connect() ? knownConversations(store) : []
    store.close()
    return conversations
  })
}
