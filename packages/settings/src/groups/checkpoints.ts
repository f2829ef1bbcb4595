import { count, toggle } from '../setting.ts'

export const checkpoints = {
  'checkpoints.enabled': toggle(true, "Record the workspace around the agent's calls, for `diff` and `undo`."),
  'checkpoints.keepDays': count(1, 3650, 30, 'How long a turn can be undone.'),
  'checkpoints.quotaMb': count(
    1,
    1_000_000,
    1000,
    'How much of its changes one workspace keeps, and how much of its ignored files. The oldest turns and the largest files go first.',
  ),
}
