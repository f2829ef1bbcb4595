import { rmSync, writeFileSync } from 'node:fs'
import { homeAt } from '@trisoul/home'
import { makeFolder } from '@trisoul/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { defaults, keys, loadSettings, parseAssignments, saveSettings, validate } from '../src/index.ts'

function homeWith(content) {
  const home = homeAt(makeFolder())
  onTestFinished(() => rmSync(home.root, { recursive: true }))
  if (content !== undefined) writeFileSync(home.settings, content)
  return home
}

test('every default is valid', () => {
  expect(validate(keys.map((key) => [key, defaults[key]]))).toEqual(defaults)
})

test.each([
  '{"consensus.mode": "off"}',
  '\ufeff\r\n{\r\n  "Consensus.Mode": " OFF ",\r\n}\r\n\r\n',
  '{ // cheaper\n "consensus": {"mode": "off"} }',
])('reads %j', (text) => expect(loadSettings(homeWith(text))).toEqual({ ...defaults, 'consensus.mode': 'off' }))

test.each([
  ['{"consensus.mode": 3}', /settings\.json: consensus\.mode must be one of/],
  ['{"consensus', /is not JSON/],
  ['[]', /one JSON object/],
  [Buffer.from('\ufeff{}', 'utf16le'), /not UTF-8/],
])('names what is wrong with %j', (text, message) => expect(() => loadSettings(homeWith(text))).toThrow(message))

test.each([
  'budget.usd=',
  'budget.usd=-1',
  'budget.usd=five',
  'budget.usd=Infinity',
  'models.align=flash',
  'prices.models={',
  'budget.usd',
])('refuses %s', (pair) => expect(() => parseAssignments([pair])).toThrow(/must be|no value/))

test('changes made at once are all kept, and a wrong saved value can be replaced', async () => {
  const home = homeWith('{"consensus": {"mode": "most"}}')
  const changes = ['consensus.mode=adaptive', 'budget.usd=2.5', 'lenses.align=a=b 中文']
  await Promise.all(changes.map((pair) => saveSettings(home, parseAssignments([pair]))))
  expect(loadSettings(home)).toEqual({
    ...defaults,
    'consensus.mode': 'adaptive',
    'budget.usd': 2.5,
    'lenses.align': 'a=b 中文',
  })
})

test('a file that cannot be read is not overwritten', async () => {
  await expect(saveSettings(homeWith('{"budget.usd": 1 oops'), { 'budget.usd': 2 })).rejects.toThrow('is not JSON')
})
