import { Reply, StepRequested, TrialRun } from '@trisoul/proto'
import { defaults } from '@trisoul/settings'
import { expect, test } from 'vitest'
import { briefOf } from '../src/lanes.ts'
import { modeOf, needsExtension } from '../src/policy.ts'
import { OFFICER_LENSES } from '../src/prompts.ts'
import { areEnough, reasonToJoin, reasonToJoinAtOnce } from '../src/stakes.ts'

const OFFICERS = ['align', 'erudite', 'empiric']
const TOOLS = ['task_original', 'web_search', 'web_fetch', 'run_verify']
const request = (fields = {}, level = 'strong') =>
  StepRequested.fromPartial({
    mode: 'full',
    officerTools: TOOLS,
    workspace: '/home/tests/app',
    souls: OFFICERS.map((officer) => ({ officer, level })),
    ...fields,
  })

test.each([
  ['off', []],
  ['light', ['light']],
  ['standard', ['light', 'standard']],
  ['strong', ['light', 'standard', 'strong']],
])("at %s each soul gets these parts of its own officer's lens, and none of another's: %j", (level, parts) => {
  const all = OFFICERS.flatMap((officer) => Object.entries(OFFICER_LENSES[officer]).map((part) => [officer, ...part]))
  for (const [soul, own] of OFFICERS.entries()) {
    const { lens } = briefOf(request({}, level), soul).lane
    const held = all.filter(([, , text]) => lens.includes(text)).map(([officer, part]) => `${officer} ${part}`)
    expect(held).toEqual(parts.map((part) => `${own} ${part}`))
    expect(/^\[trisoul:draft\] lens=(\w+)\n/.exec(lens)[1]).toBe(
      level === 'off' ? ['steady', 'bold', 'thorough'][soul] : own,
    )
  }
})

test('no soul is told of a tool that it lacks, in any mode and whatever the host offers', () => {
  for (const mode of ['full', 'adaptive'])
    for (const officerTools of [TOOLS, ['web_fetch'], []])
      for (const soul of [0, 1, 2]) {
        const { lane, prompt } = briefOf(request({ mode, officerTools }), soul)
        const lacking = TOOLS.filter((tool) => !officerTools.includes(tool) || lane.hiddenTools.includes(tool))
        expect(lacking.filter((tool) => (lane.lens + prompt).includes(tool))).toEqual([])
      }
})

test("a late joiner takes the lead's lane, with every officer's tool, and gets its lens at the tail", () => {
  const [lead, joiner] = [0, 2].map((soul) => briefOf(request({ mode: 'adaptive' }), soul))
  expect(lead).toMatchObject({ prompt: '', privateTools: [], lane: { hiddenTools: [] } })
  expect(joiner).toMatchObject({ privateTools: TOOLS, lane: { lens: lead.lane.lens, hiddenTools: [] } })
  expect(joiner.prompt).toMatch(/^\[trisoul:draft\] lens=empiric\n/)
})

const calling = (name, args) => Reply.fromPartial({ calls: [{ name, arguments: JSON.stringify(args) }] })
const edit = (file_path) => calling('edit', { file_path })
const sed = calling('bash', { command: "sed -i 's/a/b/' a.js" })
const answer = Reply.fromPartial({ text: 'Done.' })

test.each([
  [false, 'a look', calling('read', { file_path: 'a.test.js' }), { failureOpen: true }],
  [false, 'a final answer', answer, { failureOpen: true, circling: true }],
  [
    false,
    'a change that passes its trial',
    edit('/home/tests/app/a.js'),
    { failureOpen: true },
    { check: { standing: { verdict: 'passes' } } },
  ],
  [false, 'an untried change with no failure open', edit('a.js'), {}, { skipped: 'no check is known' }],
  [true, 'a change that fails its trial', edit('a.js'), {}, { check: { standing: { verdict: 'fails' } } }],
  [true, 'an edit that does not apply', edit('a.js'), {}, { flaw: 'cannot be applied' }],
  [true, 'a change to tests', edit('a.test.js'), {}, { check: { standing: { verdict: 'passes' } } }],
  [true, 'an untried edit while a failure is open', edit('a.js'), { failureOpen: true }, { skipped: 'too slow' }],
  [true, "a shell's change while a failure is open", sed, { failureOpen: true }],
  [true, 'going in circles', calling('read', { file_path: 'a.js' }), { circling: true }],
  [true, 'a flawed draft', Reply.create(), {}],
])('the others join (%s) on %s', (joins, _, lead, fields, trial = undefined) => {
  const step = request({ mode: 'adaptive', ...fields })
  const reason = reasonToJoinAtOnce(step, lead) ?? reasonToJoin(step, lead, trial && TrialRun.fromPartial(trial))
  expect(reason !== undefined).toBe(joins)
})

test('a subagent and a spent budget get one soul, and an extension lasts for one more budget', () => {
  const modes = [{}, { subagent: true }, { overBudget: true }].map((facts) => modeOf(defaults, facts))
  expect(modes).toEqual(['full', 'single', 'single'])
  expect([
    needsExtension(9, 5),
    needsExtension(10, 5),
    needsExtension(14, 5, 10),
    needsExtension(15, 5, 10),
    needsExtension(99, 0),
  ]).toEqual([false, true, false, true, false])
})

test.each([
  [true, 'the same edit', edit('./a.js'), {}],
  [false, 'different edits', edit('b.js'), {}],
  [false, 'an edit and an answer', answer, {}],
  [false, 'the same edit while a failure is open', edit('a.js'), { failureOpen: true }],
  [false, 'the same edit in circles', edit('a.js'), { circling: true }],
])('the third draft is unneeded (%s) after %s', (enough, _, second, fields) =>
  expect(areEnough(request(fields), edit('a.js'), second)).toBe(enough),
)

test('a soul on another model is waited for, though two agree', () => {
  const step = request()
  step.souls[2].route = { provider: 'other', model: 'm' }
  expect(areEnough(step, answer, answer)).toBe(false)
})
