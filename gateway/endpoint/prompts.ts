// What the endpoint itself says: to the model, as a call's result, and to the user, at the end of an answer.

export const WITH_A_STOPPED_CALL = 'This was not run, because another call of the same reply was stopped.'

const indented = (text: string): string => text.replace(/^/gm, '    ')

/** `what` is the guard's account of the call. Without a `code`, nothing can allow it. */
export function stoppedNotice(what: string, code: string | undefined): string {
  const way = code
    ? `To allow it once, run this in another terminal, and then tell the agent to go on:\n\n${indented(`trisoul guard allow ${code}`)}`
    : 'No agent may do this. If you want it done, do it yourself.'
  return `TriSoul stopped this call, so it was not run.\n\n${indented(what)}\n\n${way}`
}

export const GRANTS_ITSELF = "TriSoul's guard: It holds the code with which you allow a stopped call."

export const UNREAD_SCRIPT =
  'This was not run, because the guard cannot tell which calls the script makes. Call each tool as `tools.name(…)`, with arguments that are written out in the script.'
export const SPLIT_SCRIPT =
  'This was not run, and nothing has changed. Make the changes in one script, and run the commands that follow them in the next.'
