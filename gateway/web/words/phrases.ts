import type { PhraseCode } from '@trisoul/problems'
import { CHINESE_RACE_PHRASES } from './race-phrases.ts'
import { CHINESE_REASONS } from './reasons.ts'
import { CHINESE_REFUSALS } from './refusals.ts'
import { CHINESE_RULES } from './rules.ts'

/** The Chinese of the gateway's notices and advice. Their English is in packages/problems. */
export const CHINESE_PHRASES: Record<PhraseCode, string> = {
  ...CHINESE_REASONS,
  ...CHINESE_RACE_PHRASES,
  ...CHINESE_RULES,
  ...CHINESE_REFUSALS,

  'fix.deepseekKey': '请设置 DEEPSEEK_API_KEY，或在“设置 › 模型”中保存密钥。',
  'fix.key': '请检查 {provider} 的密钥：trisoul models list 会列出其变量名，models add --key-env 可以设置。',
  'fix.keyInEnvironment':
    '密钥来自环境变量 {variable}，它优先于已保存的密钥。请更正或取消该变量，然后停止并重新启动 TriSoul。',
  'fix.savedKey': '使用的是已保存的密钥。请在“设置 › 模型”中更换，或设置 {variable}。',
  'fix.keyInFile': '密钥来自 {file} 中的 {variable}。请在该文件中更正，然后停止并重新启动 TriSoul。',
  'fix.again': '请让它继续。若再次出现，请开始新的对话。',
  'fix.toolCalls': '请检查 {provider} 的服务器是否已开启工具调用，并使用了适合该模型的解析器。',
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
  'budget.unpriced': '有模型价格未知。按相近模型的价格计，本对话的用量至少是预算 {budget} 的两倍。',
  'price.unknown': '{model} 的价格未知，预算按 {countedAs} 的价格计。可在 prices.models 中填写其价格。',
  'budget.header': 'TriSoul 预算',
  'budget.yes': '继续运行',
  'budget.no': '停止',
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

  'down.bus': '总线',
  'down.log': '日志（{reason}）',
  'loop.failing': '失败调用',
  'loop.cycle': '一组调用',
  'loop.call': '调用',
  'project.untrusted': '在本项目中运行 trisoul trust 之前，它的以下设置会被忽略：{names}。',
  'project.ignored': '以下内容被忽略。{why}',
  'mcp.leftOut': 'MCP 服务器 {name} 未被启用：{reason}。请运行 trisoul mcp list 检查。',
  'mcp.refused': 'DSH 拒绝了 MCP 工具 {name}：{reason}',
  'allowed.once': '仅允许这一次。{why}',
  'allowed.unreadable': '无法读取 {file}。请改正或删除它。',

  'damage.mended': '{time} 发现日志损坏，现已修复。{what}详见 {folder}',
  'damage.unmended':
    '{time} 发现日志疑似损坏，可能有事件丢失。TriSoul 未针对 NATS {version} 的文件做过测试，因此没有修复。详见 {folder}',
  'damage.restored': '{what}记忆已从副本恢复。',
  'damage.noLoss': '没有任何丢失。',
  'damage.loss': '丢失：{losses}。其余内容均已保全。',

  'ailment.missing': '它在日志中的读取位置已丢失',
  'ailment.ahead': '它的读取位置超出了日志末尾',
  'ailment.leaderless': '没有服务器保存它在日志中的读取位置',
  'ailment.stuck': '它不处理任何等待中的事件',

  'call.unneeded': '另外两个灵魂意见一致，因此不再需要这份草稿。',
  'call.late': '其他灵魂早已完成。',
  'call.cancelled': '调用已取消。',
  'error.noProject': '无法确定本对话所属的项目。',
  'error.noCheckpoints': '本对话没有检查点。',
  'error.settingsBusy': '另一个进程正在保存设置且未完成。请重试。',
  'memory.empty': '内容为空。',
  'memory.long': '一条记忆最多 {count} 个字符。',
  'memory.secret': '内容似乎含有机密，机密不会被保存。',
  'memory.unknown': '没有记忆 {id}。请运行 trisoul memory list 查看。',
}
