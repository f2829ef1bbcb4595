import { fenced } from '@trisoul/prompting'
import { isLeftAlone, type Report, type Result } from '@trisoul/workspace/checkpoints'

const NAMED_FILES = 30

function line(label: string, files: Report['files']): string[] {
  if (files.length === 0) return []
  const names = files.slice(0, NAMED_FILES).map(({ path }) => JSON.stringify(path))
  const more = files.length > NAMED_FILES ? `, and ${files.length - NAMED_FILES} more` : ''
  return [`${label}: ${fenced(names.join(', '), 'system-reminder')}${more}.`]
}

function pickNote(files: Report['files']): string {
  const having = (wanted: (result: Result) => boolean): Report['files'] => files.filter(({ result }) => wanted(result))
  return [
    'Several attempts were made at an earlier task of this conversation, and yours was one. The user has replaced the changes that were in the files with those of another attempt.',
    ...line(
      'Changed',
      having((result) => result === 'restored' || result === 'merged'),
    ),
    ...line(
      'Removed',
      having((result) => result === 'removed'),
    ),
    ...line('Left as they were', having(isLeftAlone)),
    'Read these files again before you rely on them. Do not bring the earlier changes back unless the user asks for that.',
  ].join('\n')
}

export function reversalNote({ direction, files, picked }: Report): string {
  if (picked) return pickNote(files)
  const having = (wanted: string): Report['files'] => files.filter(({ result }) => result === wanted)
  const undone = direction === 'undo'
  return [
    undone ? 'The user has undone changes that you made to files.' : 'The user has taken back an undo of your changes.',
    ...line(undone ? 'Back as before those changes' : 'As you left them again', having('restored')),
    ...line('Removed', having('removed')),
    ...line(`${undone ? 'Without' : 'With'} those changes, and with edits made since`, having('merged')),
    ...line(
      'Left as they were',
      files.filter(({ result }) => isLeftAlone(result)),
    ),
    `Read these files again before you rely on them.${undone ? ' Do not make the changes again unless the user asks for that.' : ''}`,
  ].join('\n')
}

export const NO_CHECKPOINT =
  'This was not run, because it would delete or overwrite files, and the checkpoint that would bring them back failed. Tell the user.'
