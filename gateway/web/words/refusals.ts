import type { REFUSALS } from '@trisoul/problems'

export const CHINESE_REFUSALS: Record<keyof typeof REFUSALS, string> = {
  'why.manyFiles': '文件超过 {count} 个',
  'why.homeFolder': '它包含你的整个主目录',
  'why.largeFiles': '文件总量超过 {size} GB',

  'thenRun.stopped': '修改已完成。命令在结束前被停止，结果未知。',
  'archive.pruned': '该归档已因过期被清理。请重新运行命令。',
  'archive.unknown': '本对话没有这个归档。',

  'undo.busy': '智能体正在 {folder} 中工作。请停止它，或等本轮结束。',
  'undo.operation': 'Git 的 {operation} 尚未完成。请完成它，或先运行：{command}',
  'undo.headMoved': '这些改动期间 Git 移到了另一个提交，仅恢复文件无法撤销。请先运行：{command}',
  'undo.elsewhere': '这些改动是在另一个分支或提交上做的。请先运行：{command}',
  'undo.stashDropped': '智能体从 stash 中取出了一项，这些文件可能是它唯一的副本。请先运行：{command}',
  'undo.stashed': '文件中没有这些改动，而 stash 中多了一项。如果改动在其中，请先运行：{command}',
  'undo.stale': '检查点在此期间有变化，因此未做任何操作。请重试。',

  'setting.wrong': '{key} 必须是{what}，不能是 {value}。',
  'setting.orEmpty': '{what}或留空',
  'setting.number': ' {min} 到 {max} 之间的数字',
  'setting.whole': ' {min} 到 {max} 之间的整数',
  'setting.route': '“提供方/模型”或留空',
  'setting.choice': ' {choices} 之一',
  'setting.toggle': ' true 或 false',
  'setting.text': '不超过 {count} 个字符的文本',
  'setting.json': '形如 {example} 的 JSON',
  'setting.fault': '{key}：{why}',
  'route.malformed': '{name} 不是“提供方/模型”。可选：{routes}。',
  'route.noProvider': '没有提供方 {name}。可选：{routes}。也可运行 trisoul models add 添加。',
  'route.noModel': '{provider} 没有模型 {name}。可选：{routes}。',
}
