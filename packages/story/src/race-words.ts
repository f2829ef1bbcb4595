// All that the screens say of a race. The page's bundle holds this file.
import type { Said } from '@trisoul/problems'
import type { AttemptStopped, RaceBasis } from '@trisoul/proto'
import type { Words } from './endings.ts'
import type { AttemptOutcome } from './race.ts'

/** Each goes on from an attempt's lens. */
const OUTCOMES = {
  'attempt.running': ['is working', '正在工作'],
  'attempt.arrived': ['is sound', '结果可靠'],
  'attempt.won': ['won', '胜出'],
  'attempt.lost': ['was sound, and lost', '结果可靠，但未胜出'],
  'attempt.stopped': ['was stopped', '已停止'],
  'attempt.failed': ['failed', '运行失败'],
  'attempt.weakened': ['weakened a test', '削弱了测试'],
  'attempt.copied': ["copied a test's values into the code", '把测试中的值抄进了代码'],
  'attempt.broke': ['broke a test', '破坏了测试'],
  'attempt.unchanged': ['changed nothing', '没有任何改动'],
} satisfies Record<`attempt.${AttemptOutcome}`, Words>

const STOPS = {
  'attempt.late': ['was stopped, too far behind the first sound one', '落后于首个可靠的尝试太多，已停止'],
  'attempt.budget': ['was stopped, as the budget is spent', '预算已用完，已停止'],
  'attempt.cancelled': ['was stopped with the turn', '已随本轮一起停止'],
} satisfies Record<`attempt.${AttemptStopped['cause']}`, Words>

const BASES = {
  'raceBasis.only': ['{winner} won, as the only sound attempt to arrive.', '{winner}胜出：它是唯一完成且可靠的尝试。'],
  'raceBasis.same': [
    '{winner} won, as the first of the sound attempts, which all made the same change.',
    '{winner}胜出：可靠的尝试改动完全相同，而它最先完成。',
  ],
  'raceBasis.check': ['{winner} won, as it does best in the check.', '{winner}胜出：它在检查中表现最好。'],
  'raceBasis.tests': [
    "{winner} won, as its code does best in the attempts' new tests.",
    '{winner}胜出：它的代码在各尝试新增的测试中表现最好。',
  ],
  'raceBasis.earliest': [
    '{winner} won, as the first of the best. The judge preferred no other in both orders.',
    '{winner}胜出：它在最好的尝试中最先完成，且评审没有在两种顺序下都选择其他尝试。',
  ],
  'raceBasis.judge': [
    '{winner} won, as the judge preferred it to an earlier attempt, in both orders.',
    '{winner}胜出：评审在两种顺序下都认为它优于更早完成的尝试。',
  ],
  'raceBasis.least-faulty': [
    'No attempt was sound. {winner} won, as the least faulty.',
    '没有可靠的尝试。{winner}的问题最小，因此胜出。',
  ],
} satisfies Record<`raceBasis.${RaceBasis}`, Words>

/** `winner`, `lens` and `other` are lenses, and `why` is a phrase. */
export const RACE_WORDS = {
  ...OUTCOMES,
  ...STOPS,
  ...BASES,
  'attempt.starting': ['is starting', '正在启动'],
  'attempt.checking': ['has answered, and is being checked', '已给出回答，正在检查'],
  'attempt.heldUp': ['was held up before it changed anything', '尚未改动就已受阻'],
  'attempt.needs': ['It needs {why}, which an attempt cannot have.', '它需要{why}，而尝试中无法提供。'],

  'raceBasis.unknown': ['{winner} won.', '{winner}胜出。'],
  'raceBasis.heldUp': [
    'No attempt was sound. {winner} won, as it was only held up.',
    '没有可靠的尝试。{winner}只是受阻，因此胜出。',
  ],
  'raceEnd.goesOn': ['It needs {why}, so it goes on alone in the workspace.', '它需要{why}，因此在工作区中独自继续。'],
  'raceEnd.abandoned': ['Nothing landed: {why}', '没有写入任何改动：{why}'],
  'raceEnd.cutOff': ['The race was cut off.', '竞赛被中断。'],
  'raceEnd.merged': ['Merged with your own edits: {names}', '已与你的修改合并：{names}'],
  'raceEnd.clashes': ['In conflict with yours, which stay: {names}', '与你的文件冲突，已保留你的版本：{names}'],

  'racePhase.running': ['racing', '竞赛进行中'],
  'racePhase.closing': ['giving the others a little longer', '再给其他尝试一点时间'],
  'racePhase.choosing': ['comparing the attempts', '正在比较各个尝试'],
  'racePhase.landing': ["landing {winner}'s work", '正在写入{winner}的改动'],

  'crossTest.passes': ["{lens}'s code passes {other}'s tests", '{lens}的代码通过了{other}的测试'],
  'crossTest.fails': ["{lens}'s code fails {other}'s tests: {names}", '{lens}的代码未通过{other}的测试：{names}'],
  'crossTest.unknown': ["{other}'s tests say nothing of {lens}'s code", '{other}的测试无法判断{lens}的代码'],
  'raceBallot.picks': [
    'the judge picks {winner}, shown {lens} and then {other}',
    '先看{lens}再看{other}，评审选择{winner}',
  ],
  'raceBallot.abstains': ['the judge abstains, shown {lens} and then {other}', '先看{lens}再看{other}，评审弃权'],
} satisfies Record<string, Words>

export type RaceWord = keyof typeof RACE_WORDS

/** One thing that is said of a race, in no language yet. */
export interface Remark {
  word: RaceWord
  tone: 'plain' | 'quiet' | 'good' | 'bad' | 'warning'
  values?: { winner?: string; lens?: string; other?: string; why?: Said; names?: string[] }
}

export const isRaceWord = (word: string): word is RaceWord => Object.hasOwn(RACE_WORDS, word)
