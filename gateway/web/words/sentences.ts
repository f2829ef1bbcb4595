/**
 * Sentences that reach the page with no code: the log stores them as text, or DSH or gRPC carries nothing else. Each is
 * known by its English, and the first that fits is taken. One that is not here is shown as it is.
 */
export const SENTENCES: [english: string, chinese: string][] = [
  // Notices and questions, and their parts.
  ['the bus', '总线'],
  ['the log ({reason})', '日志（{reason}）'],
  ['failing call', '失败调用'],
  ['cycle of calls', '一组调用'],
  ['call', '调用'],
  ['it has over {count} files', '文件超过 {count} 个'],
  ['it holds your whole home folder', '它包含你的整个主目录'],
  ['its files come to over {size} GB', '文件总量超过 {size} GB'],
  [
    'Until you run "trisoul trust" in this project, these of its settings are ignored: {names}.',
    '在本项目中运行 trisoul trust 之前，它的以下设置会被忽略：{names}。',
  ],
  ['This is ignored. {why}', '以下内容被忽略。{why}'],
  [
    'The MCP server {name} is left out: {reason}. Try it with: trisoul mcp list',
    'MCP 服务器 {name} 未被启用：{reason}。请运行 trisoul mcp list 检查。',
  ],
  ['DSH refuses the MCP tool {name}: {reason}', 'DSH 拒绝了 MCP 工具 {name}：{reason}'],
  ['It is allowed this once only. {why}', '仅允许这一次。{why}'],
  ['{file} cannot be read. Correct it or delete it.', '无法读取 {file}。请改正或删除它。'],
  [
    'The log was found damaged at {time}, and was mended. {what} See {folder}',
    '{time} 发现日志损坏，现已修复。{what}详见 {folder}',
  ],
  [
    'The log looked damaged at {time}, and events may be lost. It was not mended, because TriSoul is not tested with the files of NATS {version}. See {folder}',
    '{time} 发现日志疑似损坏，可能有事件丢失。TriSoul 未针对 NATS {version} 的文件做过测试，因此没有修复。详见 {folder}',
  ],
  ['{what} Memories came back from their second copy.', '{what}记忆已从副本恢复。'],
  ['Nothing was lost.', '没有任何丢失。'],
  ['Lost: {losses}. All else was saved.', '丢失：{losses}。其余内容均已保全。'],
  ['TriSoul budget', 'TriSoul 预算'],
  ['Go on', '继续运行'],
  ['Stop', '停止'],

  // Why a service gets no work done.
  ['its place in the log is gone', '它在日志中的读取位置已丢失'],
  ['its place is past the end of the log', '它的读取位置超出了日志末尾'],
  ['no server keeps its place in the log', '没有服务器保存它在日志中的读取位置'],
  ['it takes none of the events that wait for it', '它不处理任何等待中的事件'],

  // Calls that were stopped.
  ['The other souls finished long before.', '其他灵魂早已完成。'],
  ['The call was cancelled.', '调用已取消。'],
  [
    'The change was made. The command was stopped before it ended, so its outcome is unknown.',
    '修改已完成。命令在结束前被停止，结果未知。',
  ],

  // Archives.
  ['That archive was removed because of its age. Run the command again.', '该归档已因过期被清理。请重新运行命令。'],
  ['This conversation has no archive with that id. An id is obs_ and 16 hex digits.', '本对话没有这个归档。'],

  // Refusals.
  ["This conversation's project is not known.", '无法确定本对话所属的项目。'],
  ['This conversation has no checkpoints.', '本对话没有检查点。'],
  ['The text is empty.', '内容为空。'],
  ['A memory may have {count} characters at most.', '一条记忆最多 {count} 个字符。'],
  ['The text seems to hold a secret, and secrets are never stored.', '内容似乎含有机密，机密不会被保存。'],
  ['There is no memory {id}. See them with: trisoul memory list', '没有记忆 {id}。请运行 trisoul memory list 查看。'],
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
    'Another process is saving the settings, and does not finish. Try again.',
    '另一个进程正在保存设置且未完成。请重试。',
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
