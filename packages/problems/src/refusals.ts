/** Why a checkpoint, an undo, an archive or a setting could not be had. */
export const REFUSALS = {
  'why.manyFiles': 'it has over {count} files',
  'why.homeFolder': 'it holds your whole home folder',
  'why.largeFiles': 'its files come to over {size} GB',

  'thenRun.stopped': 'The change was made. The command was stopped before it ended, so its outcome is unknown.',
  'archive.pruned': 'That archive was removed because of its age. Run the command again.',
  'archive.unknown': 'This conversation has no archive with that id. An id is obs_ and 16 hex digits.',

  'undo.busy': 'The agent is at work in {folder}. Stop it, or wait for its turn to end.',
  'undo.operation': 'Git is in the middle of a {operation}. Finish it, or first run: {command}',
  'undo.headMoved':
    'Git moved to another commit during these changes, and files alone cannot take that back. First run: {command}',
  'undo.elsewhere': 'These changes were made on another branch or commit. First run: {command}',
  'undo.stashDropped':
    'The agent took an entry off the stash, and these files may be its only copy. First run: {command}',
  'undo.stashed':
    'These changes are not in the files, and the stash has a new entry. If they are in it, first run: {command}',
  'undo.stale': 'The checkpoints have changed meanwhile, so nothing was done. Try again.',

  'setting.wrong': '{key} must be {what}, not {value}.',
  'setting.orEmpty': "{what}, or empty for each model's own",
  'setting.number': 'a number from {min} to {max}',
  'setting.whole': 'a whole number from {min} to {max}',
  'setting.route': "provider/model, or empty for the conversation's own",
  'setting.choice': 'one of {choices}',
  'setting.toggle': 'true or false',
  'setting.text': 'text of at most {count} characters',
  'setting.json': 'JSON such as {example}',
  'setting.fault': '{key}: {why}',
  'route.malformed': '{name} is not provider/model. Choose from: {routes}.',
  'route.noProvider': 'There is no provider {name}. Choose from: {routes}. Or add it with: trisoul models add',
  'route.noModel': '{provider} has no model {name}. Choose from: {routes}.',
}
