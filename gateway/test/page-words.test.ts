import { damageNotice } from '@trisoul/bus/salvage'
import { aboutSubjects, phrase, recognisedFinding, TEMPLATES, worded } from '@trisoul/problems'
import { approvalQuestion } from '@trisoul/service-guard/policy'
import { keys, routeFaults, validate } from '@trisoul/settings'
import { expect, test } from 'vitest'
import { builtIn } from '../../packages/judge/src/built-in.ts'
import { approvalIn } from '../web/words/guard.ts'
import { dictionaries, say, translateWith } from '../web/words/index.ts'

const CHINESE = /\p{Script=Han}/u
const namesIn = (template) => [...new Set(template.match(/\{\w+\}/g))].sort()

function speak(language) {
  translateWith((word, values = {}) => dictionaries[language][word].replace(/\{(\w+)\}/g, (_, name) => values[name]))
}

function refusalOf(key, value) {
  try {
    return validate([[key, value]])
  } catch (error) {
    return error.said
  }
}

test('both languages fill in the same values', () => {
  for (const [word, english] of Object.entries(dictionaries.en))
    expect([word, namesIn(dictionaries.zh[word])]).toEqual([word, namesIn(english)])
})

test('a phrase reads the same whether it comes as a code or as its English', () => {
  for (const [code, template] of TEMPLATES) {
    const said = phrase(
      code,
      Object.fromEntries(namesIn(template).map((name) => [name.slice(1, -1), `<${name.length}>`])),
    )
    speak('en')
    expect(say(said)).toBe(worded(said))
    speak('zh')
    expect(say(worded(said))).toBe(say(said))
    expect(say(said)).toMatch(CHINESE)
  }
})

test('a doubt is worded by its code', () => {
  speak('zh')
  expect(say(phrase('check.unknown', { why: 'any words', doubt: 'no-tests', command: 'x' }))).toContain(
    '没有运行任何测试',
  )
})

test("a command stays as it is, though it reads like one of the product's sentences", () => {
  speak('zh')
  expect(say(phrase('check.fails', { command: 'the bus is down' }))).toMatch(/：the bus is down$/)
  expect(say(phrase('fallback', { why: phrase('why.down', { what: phrase('down.bus') }) }))).toContain('总线不可用')
  const command = 'echo x is wrong (y). Correct it or delete it. Rule: {command} $&.'
  const question = approvalQuestion({ rule: 'own', reason: 'Ask me first (echo x).', findings: [] }, command, undefined)
  expect(approvalIn(question)).toBe(`TriSoul 守卫：Ask me first (echo x).规则：own。\n完整命令：${command}`)
})

test("every built-in rule's reason has its Chinese", () => {
  speak('zh')
  for (const { reason } of builtIn) {
    const finding = aboutSubjects(reason, 'rm (x)')
    expect(say(finding)).toMatch(/^它.*（rm \(x\)）。$/)
    expect(recognisedFinding(worded(finding))).toEqual(finding)
  }
})

test('a notice of damage is in Chinese, and keeps what was lost and where to look', () => {
  speak('zh')
  const told = (lost, restored) =>
    say(damageNotice({ time: 0, folder: '/damage/1', streams: [{ stream: 'TRISOUL', lost, restored }] }))
  expect(told([], 0)).toMatch(/^[\d :-]+发现日志损坏，现已修复。没有任何丢失。详见 \/damage\/1$/)
  expect(told([[4, 5]], 1)).toContain('丢失：2 events (4 to 5)。其余内容均已保全。记忆已从副本恢复。')
})

test('the refusal of any setting is a phrase, whose Chinese keeps the key and the value', () => {
  speak('zh')
  for (const key of keys) {
    const refusal = refusalOf(key, [7])
    expect(refusal.values.what).toHaveProperty('code')
    expect(say(refusal)).toMatch(new RegExp(`^${key} 必须是.+，不能是 \\[7\\]。$`))
  }
  expect(routeFaults({ 'models.align': 'a/x', 'models.side': 'x/b' }, ['a/b']).map(say)).toEqual([
    'models.align：a 没有模型 "x"。可选：a/b。',
    'models.side：没有提供方 "x"。可选：a/b。也可运行 trisoul models add 添加。',
  ])
})
