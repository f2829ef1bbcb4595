// What an attempt is told of its view. It never hears of other attempts.
import { type Said, worded } from '@trisoul/problems'

export const NOT_IN_VIEW = 'This was not run yet.'

export const NO_VERIFY = "run_verify cannot see your changes here. Run the project's own compiler or tests instead."

export const renameNote = (folders: string[]): string =>
  `This is not from the user. A passing limit of the file system kept ${folders.join(', ')} from being renamed. It can be renamed now.`

/** For a winner that goes on in the real workspace. `isRepeated` if its last calls are made again for it. */
export function goingOnNote(need: Said, isRepeated: boolean): string {
  const restarted = `This is not from the user. Your shell was restarted, with your files kept: commands in the background \
have ended, and what you wrote in /tmp is gone.`
  if (isRepeated) return restarted
  return `${restarted} Your last call was stopped because it needed ${worded(need)}, and nobody has refused that. What it had \
changed in files stays. Do what is left of it.`
}
