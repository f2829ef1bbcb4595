// What is timed. The commands run in this order, in a project where the agent has just written a file.

/** In a command, this stands for a conversation of 81 steps. */
export const CONVERSATION = 'ID'
/** And this for a port that is free. */
export const PORT = 'PORT'
export const TASK = 'Write a note'

export interface Typed {
  args: string[]
  /** Whether the home's stack runs as it begins. */
  stack: 'down' | 'up'
  /** What it is compared with, if not with starting Node. */
  beside?: 'DSH'
  /** The most that the ratio should be. */
  target?: number
}

const down = (args: string[], target?: number): Typed => ({ args, stack: 'down', target })
const up = (args: string[], target?: number): Typed => ({ args, stack: 'up', target })

export const TYPED: Typed[] = [
  { args: ['run', TASK], stack: 'down', beside: 'DSH', target: 1.5 },
  down(['--help'], 2.5),
  down(['complete', '--', 'config', 'set', 'con'], 2.5),
  down(['guard', 'check', 'git status && npm test'], 4),
  down(['guard', 'allowed']),
  down(['diff'], 4),
  down(['undo', '--yes']),
  down(['redo', '--yes']),
  down(['config', 'list'], 4),
  down(['config', 'set', 'consensus.mode', 'full']),
  down(['config', 'unset', 'consensus.mode']),
  down(['mcp', 'list']),
  down(['trust']),
  down(['models', 'list']),
  down(['log']),
  down(['init']),
  down(['cost'], 12),
  down(['conversations'], 12),
  down(['report']),
  down(['events', '--conversation', CONVERSATION]),
  down(['export', '--conversation', CONVERSATION]),
  down(['replay', '--conversation', CONVERSATION]),
  down(['memory', 'search', 'voter'], 12),
  down(['memory', 'list']),
  down(['archives', 'list']),
  down(['start', '--no-host']),
  { args: ['run', TASK], stack: 'up', beside: 'DSH', target: 1.2 },
  up(['status'], 4),
  up(['diff'], 4),
  up(['cost']),
  up(['conversations']),
  up(['memory', 'search', 'voter']),
  up(['doctor', '--port', PORT]),
  up(['restart']),
  up(['stop']),
]
