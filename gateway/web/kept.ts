import { useState } from 'react'

/**
 * Like `useState`, for what the person has typed or picked. DSH drops a view when its tab is left, so the value is kept
 * by the browser's tab, where it also outlasts a reload. `key` must not change while the view is shown.
 */
export function useKept<Value>(key: string, initial: Value): [Value, (change: (old: Value) => Value) => void] {
  const name = `trisoul.${key}`
  const read = (): Value => JSON.parse(sessionStorage.getItem(name) ?? 'null') ?? initial
  const [value, setValue] = useState(read)
  // A change may come after the view is gone, as the end of a save does.
  function keep(change: (old: Value) => Value): void {
    const next = change(read())
    sessionStorage.setItem(name, JSON.stringify(next ?? null))
    setValue(next)
  }
  return [value, keep]
}
