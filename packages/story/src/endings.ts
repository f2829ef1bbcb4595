// Every way in which a step can end, and what each screen says of it. The page's bundle holds this file.
import type { Basis, StepDecided } from '@trisoul/proto'

export type Words = [english: string, chinese: string]

/**
 * How the reply was come by. `together`: no draft lost to another. `unopposed`: no other was sound. `chosen`: one was
 * taken over the others, and not by ballots. `vote` and `tie`: by ballots. `none`: no draft ran.
 */
export type Kind = 'together' | 'unopposed' | 'chosen' | 'vote' | 'tie' | 'none'

/** The words may hold `{winner}` and `{tally}`, on the page `{why}`, and in the terminal `{others}`. */
export interface Telling {
  kind: Kind
  /** The terminal's row. Without one, the step's other rows say enough. */
  row?: string
  /** In the Monitor's list of steps. */
  brief: Words
  /** Above the step's drafts in the Monitor. */
  sentence: Words
}

/** What `report` adds steps up by. */
export type Settled = Exclude<Basis, 'failure'> | 'abstained' | 'plain' | 'race'

/** `total` goes on from "Steps were settled by". */
export const SETTLED_BY: Record<Settled, Telling & { total: Words }> = {
  only: {
    kind: 'unopposed',
    row: '{winner} has the only sound draft',
    brief: ['only sound draft', '唯一可用草稿'],
    sentence: ["{winner}'s was the only sound draft.", '只有{winner}的草稿可用。'],
    total: ['the only sound draft', '唯一可用的草稿'],
  },
  agreement: {
    kind: 'together',
    row: '{winner} and {others} agree',
    brief: ['all agree', '意见一致'],
    sentence: ['Every soul would do the same.', '所有灵魂的做法相同。'],
    total: ['agreement', '意见一致'],
  },
  merged: {
    kind: 'together',
    row: '{winner} and {others} only look, so their looks run together',
    brief: ['looks merged', '查看已合并'],
    sentence: ['Every draft only looks, so their looks ran together.', '所有草稿都只是查看，因此合并运行。'],
    total: ['merging looks', '合并查看'],
  },
  equivalent: {
    kind: 'together',
    row: '{winner} goes on, since the drafts differ only in calls that change nothing',
    brief: ['same effect', '效果相同'],
    sentence: [
      "The drafts differ only in calls that change nothing, so {winner}'s ran with no vote.",
      '各草稿只在不做任何修改的调用上不同，因此未经投票即采用{winner}的草稿。',
    ],
    total: ['drafts with the same effect', '草稿效果相同'],
  },
  trial: {
    kind: 'chosen',
    row: '{winner} does best in its trial',
    brief: ['by trial', '试运行胜出'],
    sentence: ["{winner}'s change did best in its trial.", '{winner}的修改在试运行中表现最好。'],
    total: ['a trial', '试运行'],
  },
  votes: {
    kind: 'vote',
    row: '{winner} wins {tally}',
    brief: ['vote {tally}', '投票 {tally}'],
    sentence: ['{winner} won the most ballots.', '{winner}得票最多。'],
    total: ['a vote', '投票'],
  },
  margins: {
    kind: 'tie',
    row: '{winner} wins a tie on margins',
    brief: ['tie, on margins', '平票，按优势'],
    sentence: ['The ballots tied. {winner} won by the wider margins.', '票数相同，{winner}以更大的优势胜出。'],
    total: ['a tie, on margins', '平票，按优势'],
  },
  authors: {
    kind: 'tie',
    row: '{winner} wins a tie, since two souls drafted it',
    brief: ['tie, two drafted it', '平票，两份草稿相同'],
    sentence: [
      'The ballots tied. {winner} won, since two souls drafted the same.',
      '票数相同。两个灵魂起草了相同内容，因此{winner}胜出。',
    ],
    total: ['a tie, for what two drafted', '平票，两份草稿相同'],
  },
  rotation: {
    kind: 'tie',
    row: '{winner} wins a tie by rotation',
    brief: ['tie, by rotation', '平票，按轮换'],
    sentence: [
      "The ballots and their margins tied, and it was {winner}'s turn.",
      '票数和优势都相同，按轮换由{winner}胜出。',
    ],
    total: ['a tie, by rotation', '平票，按轮换'],
  },
  abstained: {
    kind: 'chosen',
    row: "all judges abstained, and it is {winner}'s turn",
    brief: ['all judges abstained', '评审全部弃权'],
    sentence: [
      "All judges abstained, so nothing says which draft is better. It was {winner}'s turn.",
      '评审全部弃权，无从判断哪份草稿更好。按轮换采用{winner}的草稿。',
    ],
    total: ['default, as all judges abstained', '评审全部弃权'],
  },
  'least-flawed': {
    kind: 'chosen',
    row: '{winner} has the least flawed draft',
    brief: ['least flawed', '缺陷最少'],
    sentence: [
      "Every draft was flawed. {winner}'s went ahead all the same.",
      '所有草稿都有缺陷，仍采用了{winner}的草稿。',
    ],
    total: ['the least flawed draft', '缺陷最少的草稿'],
  },
  plain: {
    kind: 'none',
    brief: ['no consensus', '未用共识'],
    sentence: ['One plain model call, because {why}.', '单次普通模型调用，因为{why}。'],
    total: ['one plain call', '单次普通调用'],
  },
  race: {
    kind: 'none',
    brief: ['race', '竞赛'],
    sentence: ['Whole attempts ran side by side.', '多个完整的尝试同时运行。'],
    total: ['the winner of a race', '竞赛的胜者'],
  },
}

/** Besides those: the cases of them that are told in other words, and the steps that nothing settled. */
export type Ending = Settled | 'alone' | 'rest-agree' | 'only-passing' | 'abstained-authors' | 'failure' | 'abandoned'

export const ENDINGS: Record<Ending, Telling> = {
  ...SETTLED_BY,
  alone: {
    kind: 'unopposed',
    brief: ['one soul', '单个灵魂'],
    sentence: ['Only {winner} was asked.', '只有{winner}参与起草。'],
  },
  'rest-agree': {
    ...SETTLED_BY.agreement,
    brief: ['the rest agree', '其余一致'],
    sentence: [
      'A draft was lost or set aside. The others would do the same.',
      '有草稿缺失或被排除，其余草稿的做法相同。',
    ],
  },
  'only-passing': { ...SETTLED_BY.trial, row: '{winner} alone makes the check pass' },
  'abstained-authors': {
    ...SETTLED_BY.abstained,
    row: "all judges abstained, and {winner}'s draft runs, since two souls wrote it",
    sentence: [
      "All judges abstained. {winner}'s draft ran, since two souls wrote it.",
      '评审全部弃权。两个灵魂写出了相同内容，因此采用{winner}的草稿。',
    ],
  },
  failure: {
    kind: 'none',
    brief: ['all failed', '全部失败'],
    sentence: ['No soul had a draft.', '没有灵魂写出草稿。'],
  },
  abandoned: {
    kind: 'none',
    brief: ['given up', '已放弃'],
    sentence: ['The step was given up: {why}.', '这一步已放弃：{why}。'],
  },
}

/** An imported log may name a basis that this release does not know. */
export const tellingOf = (ending: Ending): Telling => ENDINGS[ending] ?? ENDINGS.votes

/** The voter breaks a tie of no ballots like any other, but no judge has then chosen anything. */
export function basisOf({ basis, votes }: StepDecided): Settled | 'failure' {
  return tellingOf(basis).kind === 'tie' && votes.every((count) => count === 0) ? 'abstained' : basis
}

export const kindOf = (decision: StepDecided): Kind => tellingOf(basisOf(decision)).kind

export const isByBallots = (kind: Kind): boolean => kind === 'vote' || kind === 'tie'

/** Such as 2–1–0. */
export const tallyOf = ({ votes }: StepDecided): string => votes.toSorted((a, b) => b - a).join('–')
