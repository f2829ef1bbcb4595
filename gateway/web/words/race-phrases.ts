/** The Chinese of packages/problems/src/race.ts. */
export const CHINESE_RACE_PHRASES = {
  'pass.leads': '在需要改动之前，主笔独自工作',
  'pass.attempt': '这是竞赛中的一次尝试',
  'pass.winner': '竞赛的胜者独自继续',

  'race.unavailable': '无法竞赛，因为{why}。本轮以 adaptive 模式运行。',
  'race.noHost': '智能体自己运行工具，TriSoul 无法为它提供视图',
  'race.noCheckpoints': '检查点已关闭，胜者的改动将无法撤销',
  'race.noFeature': '这个 DSH 缺少尝试所需的功能（{name}）',
  'race.clash': '你和胜者都修改了 {path}。你的版本保持不变，另一版本在 {other}。',
  'race.unsaved': '检查点无法保存 {path}，因此它保持不变，胜者的版本在 {other}。',
  'race.finishedLate': '胜者改动的写入曾被中断，现已完成。',
  'race.spared': '胜者删除或替换了 {path}，但它被保留：你修改过它，或检查点无法保存它。',
  'race.commitsKept': '你在竞赛期间提交或切换了分支，因此胜者的提交在 {branch} 上。',
  'race.partLanded': '胜者的部分改动未能写入：{reason}',

  'need.approval': '批准',
  'need.tool': '工具 {name}',
  'need.network': '网络',
  'need.host': '网络（{host}）',
  'need.disk': '写入工作区之外',
}
