// From what a call would do to the rules that it meets.
import { aboutSubjects, because, messageOf, type Phrase, phrase, worded } from '@trisoul/problems'
import type { Finding, Scene } from '@trisoul/proto'
import { LRUCache } from 'lru-cache'
import type { Effect } from './effects.ts'
import { matches, ruleForState } from './match.ts'
import { type OwnRules, type Rule, readOwnRules } from './rules.ts'
import { WORKSPACE_RULES } from './scene.ts'

const SHOWN_SUBJECTS = 5
const SHOWN_CHARS = 200
const MAX_SUBJECTS = 50
const MAX_SUBJECT_CHARS = 1000

const ownFiles = new LRUCache<string, OwnRules>({ max: 50, memoMethod: readOwnRules })

/** The user's rules may loosen the built-in ones. The workspace's are read for what they add, and nothing else. */
function rulesFor(
  { userRules, workspaceRules }: Scene,
  builtIn: Rule[],
): { allowing: Rule[]; stopping: Rule[]; added: Rule[]; faults: Phrase[] } {
  const faults: Phrase[] = []
  const read = (text: string, name: string): OwnRules => {
    try {
      return ownFiles.memo(text)
    } catch (error) {
      faults.push(phrase('guard.ruleFile', { file: name, fault: messageOf(error).split('\n')[0] ?? '' }))
      return { rules: [], disabled: [] }
    }
  }
  const user = read(userRules, "guard.yaml in TriSoul's home")
  const stops = (rule: Rule): boolean => rule.verdict !== 'allow'
  return {
    faults,
    allowing: user.rules.filter((rule) => !stops(rule)),
    stopping: builtIn.filter((rule) => !user.disabled.includes(rule.id)),
    added: [...user.rules, ...read(workspaceRules, WORKSPACE_RULES).rules].filter(stops),
  }
}

/** The rules that can stop a call in a scene. */
export function stoppingRules(scene: Scene, rules: Rule[]): Rule[] {
  return [...rules, ...rulesFor(scene, rules).added]
}

/** The command or the path that an effect is about, if it has one. */
function subjectOf(effect: Effect): string | [] {
  if (effect.does === 'run') return [effect.program, ...effect.args].join(' ')
  return 'path' in effect && effect.place !== 'unknown' ? effect.path : []
}

function subjectsOf(effects: Effect[]): string[] {
  return [...new Set(effects.flatMap(subjectOf))].map((subject) => subject.replace(/[\ue000-\ue005]+/g, '…'))
}

function inWords(subjects: string[]): string {
  const shown = subjects.slice(0, SHOWN_SUBJECTS).map((subject) => subject.slice(0, SHOWN_CHARS))
  if (subjects.length > SHOWN_SUBJECTS) shown.push(`and ${subjects.length - SHOWN_SUBJECTS} more`)
  return shown.join('; ')
}

function bounded(subjects: string[]): string[] {
  const kept = subjects.length > MAX_SUBJECTS ? [...subjects.slice(0, MAX_SUBJECTS), '…'] : subjects
  return kept.map((one) => (one.length > MAX_SUBJECT_CHARS ? `${one.slice(0, MAX_SUBJECT_CHARS)}…` : one))
}

/** Every rule that the effects meet. Those that deny come first, and the rest in the order of the command. */
export function findingsOf(effects: Effect[], scene: Scene, rules: Rule[]): Finding[] {
  const { allowing, stopping, added, faults } = rulesFor(scene, rules)
  const distinct = new Map(effects.map((effect) => [JSON.stringify(effect), effect])).values()
  const hits = distinct.flatMap((effect) => {
    const forState = ruleForState(effect, rules)
    const applies = (rule: Rule): boolean => rule === forState || matches(rule, effect, scene)
    const candidates = allowing.some(applies) ? added : [...added, ...stopping]
    return candidates.filter(applies).map((rule) => ({ rule, effect }))
  })
  const met = Array.from(
    Map.groupBy(hits, (hit) => hit.rule),
    ([{ verdict, kind, id, reason }, ofRule]) => {
      const subjects = subjectsOf(ofRule.map((hit) => hit.effect))
      const sentence = aboutSubjects(reason, inWords(subjects))
      // The user's own words are the same in every language.
      const why = typeof reason === 'string' ? worded(sentence) : sentence
      return { verdict, kind, rule: id, ...because(why), subjects: bounded(subjects) }
    },
  )
  const broken = faults.map((why) => ({
    verdict: 'ask',
    kind: 'unclear',
    rule: 'rule-file',
    ...because(why),
    subjects: [],
  }))
  const all = [...broken, ...met]
  return [...all.filter(({ verdict }) => verdict === 'deny'), ...all.filter(({ verdict }) => verdict !== 'deny')]
}
