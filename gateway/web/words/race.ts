import { RACE_WORDS } from '@trisoul/story/race-words'

/** What `packages/story` says of a race, and the page's own words around that. */
export const RACE = {
  ...RACE_WORDS,
  'race.size': ['Attempts in a race', '竞赛的尝试数'],
  minimal: ['Minimal', '精简'],
  skeptic: ['Skeptic', '质疑'],
  forks: ['forks into attempts', '分叉为多个尝试'],
  attemptsOfRace: ['The attempts of the race', '竞赛中的各个尝试'],
  attemptSteps: ['Steps: {n}', '{n} 步'],
  attemptCheck: ['The check {result}', '检查{result}'],
  attemptChanges: ['All its changes', '它的全部改动'],
  attemptNotKept: ['Its changes are no longer kept.', '它的改动已不再保留。'],
  raceNotLogged: ['The log no longer has this race.', '日志中已没有这场竞赛。'],
  pickHint: [
    "To take another attempt of the project's last race: trisoul pick LENS",
    '如需改用本项目最近一场竞赛的其他尝试，请运行：trisoul pick LENS',
  ],
  racesWon: [
    'Races: {all}. Won by another attempt than the lead: {n}.',
    '共 {all} 场竞赛，其中 {n} 场由主笔之外的尝试胜出。',
  ],
} satisfies Record<string, [string, string]>
