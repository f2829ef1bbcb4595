import type { PhraseCode } from '@trisoul/problems'
import { CHINESE_REASONS } from './reasons.ts'

/** The Chinese of the gateway's notices and advice. Their English is in packages/problems. */
export const CHINESE_PHRASES: Record<PhraseCode, string> = {
  ...CHINESE_REASONS,

  'fix.deepseekKey': '请设置 DEEPSEEK_API_KEY，或在“设置 › 模型”中保存密钥。',
  'fix.key': '请检查 {provider} 的密钥：trisoul models list 会列出其变量名，models add --key-env 可以设置。',
  'fix.noKey': '没有 API 密钥。请设置 {variable}，或在“设置 › 模型”中保存密钥。项目中的 .env 不会被加载。',
  'fix.credit': '请到提供方充值，然后重新运行任务。',
  'fix.rate': '请稍后再试，或减少调用：trisoul config set consensus.mode adaptive',
  'fix.deepseekNetwork': '请检查网络；若设置过 DEEPSEEK_BASE_URL，也请检查它。',
  'fix.network': '请检查网络，并确认 {provider} 的服务器正在运行。',
  'fix.model': '查看正确的名称：trisoul models list',
  'fix.window': '请给服务器更大的上下文，并用 trisoul models add --window 告知其大小。',
  'fix.prune': '释放空间请运行：trisoul archives prune --older-than 30',

  'budget.spent': '本对话已用完 {budget} 的预算（budget.usd），因此只用一个灵魂继续。',
  'budget.cost': '本对话已花费 {spent}，至少是预算 {budget} 的两倍。',
  'budget.unpriced': '有模型价格未知。按 v4-pro 的价格计，本对话的用量至少是预算 {budget} 的两倍。',
  'budget.question': '{why}是否再追加 {budget} 继续？',
  'budget.refusal': '{why}如需放宽，请运行：trisoul config set budget.usd <美元>',

  fallback: '没有共识，因为{why}。目前每一步只做一次普通模型调用。',
  'why.down': '{what}不可用',
  'why.erased': '本对话已被清除',
  'why.undecided': '服务未能决定某一步',
  'why.refused': '所有灵魂的请求都失败了（{message}）',
  'why.notHeld': '决定所指的草稿不在这里',

  loop: '智能体在没有任何改动的情况下重复同样的{what}，因此本轮已结束。',
  'check.fails': '无论回答怎么说，检查仍然失败：{command}',
  'check.weakened': '检查不算通过，因为本会失败的测试已不再运行：{tests}',
  'check.unknown': '回答未经检查，因为{why}：{command}',
  'check.unrun': '检查被拒绝或无法启动，因此回答未经检查：{command}',
  'checkpoint.gap': '{workspace} 没有完整的检查点：{why}。撤销可能漏掉命令所做的改动。',
  'output.whole': '长输出未被缩短，因为{why}。',
  'output.noRoom': '长输出未被缩短，因为归档已满。{fix}',
  'why.unarchived': '无法归档（{message}）',
  'archives.crowded': '归档已占用 archives.quotaGb 的 80% 以上。{fix}',
  'memory.overPinned': '置顶内容过多，有 {count} 条置顶记忆未被发送。请取消部分置顶。',
  'memory.conflict':
    '刚学到的内容与一条 TriSoul 不能修改的记忆矛盾（{ids}）。请在“记忆”页，或用 trisoul memory list，确认哪条成立。',
}
