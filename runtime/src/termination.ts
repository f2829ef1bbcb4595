/** What a shell expects of a program that Ctrl-C has ended. */
export const INTERRUPTED = 130

/** Ends this process as SIGTERM does: in order, if its command listens for that. Windows has no such signal to send. */
export function terminate(): void {
  if (!process.emit('SIGTERM', 'SIGTERM')) process.exit(1)
}

/** Aborts on Ctrl-C or a request to terminate, so that the command can clean up. */
export function interruption(): AbortSignal {
  const controller = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(name, () => controller.abort(name))
  return controller.signal
}
