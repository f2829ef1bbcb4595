/**
 * Sentences that reach the page with no code: their authors write them as text. Each is known by its
 * English, and the first that fits is taken. One that is not here is shown as it is.
 */
export const SENTENCES: [english: string, chinese: string][] = [
  // Why a checkpoint is not whole.
  ['it has over {count} files', '文件超过 {count} 个'],
  ['it holds your whole home folder', '它包含你的整个主目录'],
  ['its files come to over {size} GB', '文件总量超过 {size} GB'],

  // What the model is told too.
  [
    'The change was made. The command was stopped before it ended, so its outcome is unknown.',
    '修改已完成。命令在结束前被停止，结果未知。',
  ],
  ['That archive was removed because of its age. Run the command again.', '该归档已因过期被清理。请重新运行命令。'],
  ['This conversation has no archive with that id. An id is obs_ and 16 hex digits.', '本对话没有这个归档。'],

  // Refusals of an undo, and of a setting.
  [
    'The agent is at work in {folder}. Stop it, or wait for its turn to end.',
    '智能体正在 {folder} 中工作。请停止它，或等本轮结束。',
  ],
  [
    'Git is in the middle of a {operation}. Finish it, or first run: {command}',
    'Git 的 {operation} 尚未完成。请完成它，或先运行：{command}',
  ],
  [
    'Git moved to another commit during these changes, and files alone cannot take that back. First run: {command}',
    '这些改动期间 Git 移到了另一个提交，仅恢复文件无法撤销。请先运行：{command}',
  ],
  [
    'These changes were made on another branch or commit. First run: {command}',
    '这些改动是在另一个分支或提交上做的。请先运行：{command}',
  ],
  [
    'The agent took an entry off the stash, and these files may be its only copy. First run: {command}',
    '智能体从 stash 中取出了一项，这些文件可能是它唯一的副本。请先运行：{command}',
  ],
  [
    'These changes are not in the files, and the stash has a new entry. If they are in it, first run: {command}',
    '文件中没有这些改动，而 stash 中多了一项。如果改动在其中，请先运行：{command}',
  ],
  [
    'The checkpoints have changed meanwhile, so nothing was done. Try again.',
    '检查点在此期间有变化，因此未做任何操作。请重试。',
  ],
  [
    "{key} must be provider/model, or empty for the conversation's own, not {value}.",
    '{key} 必须是“提供方/模型”或留空，不能是 {value}。',
  ],
  [
    "{key} must be a number from {min} to {max}, or empty for each model's own, not {value}.",
    '{key} 必须是 {min} 到 {max} 之间的数字或留空，不能是 {value}。',
  ],
  [
    '{key} must be a number from {min} to {max}, not {value}.',
    '{key} 必须是 {min} 到 {max} 之间的数字，不能是 {value}。',
  ],
  [
    '{key} must be a whole number from {min} to {max}, not {value}.',
    '{key} 必须是 {min} 到 {max} 之间的整数，不能是 {value}。',
  ],
  [
    '{key}: There is no provider {name}. Choose from: {routes}. Or add it with: trisoul models add',
    '{key}：没有提供方 {name}。可选：{routes}。也可运行 trisoul models add 添加。',
  ],
  [
    '{key}: {provider} has no model {name}. Choose from: {routes}.',
    '{key}：{provider} 没有模型 {name}。可选：{routes}。',
  ],
]
