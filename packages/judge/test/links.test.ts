// Commands that pass through a link to a folder. Nothing here is run.
import { rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { homeAt } from '@trisoul/home'
import { makeFolder } from '@trisoul/testkit'
import { afterAll, expect, test } from 'vitest'
import { loadJudge } from '../src/index.ts'
import { lookAt, sceneOf } from '../src/scene.ts'

const files = ['work/deep/a/b.log', 'work/top/a', 'work/closed/a', 'work/chain/a', 'outside/c.log', 'temp/one/a']
const root = makeFolder(Object.fromEntries(files.map((file) => [file, ''])))
afterAll(() => rmSync(root, { recursive: true }))
for (const [link, target] of Object.entries({
  'work/deep/a/out': 'outside',
  'work/top/out': 'outside',
  'work/chain/next': 'work/deep',
  'work/closed/loop': 'work/closed',
  'work/closed/file': 'outside/c.log',
  'work/closed/broken': 'absent',
  'work/closed/scratch': 'temp/one',
}))
  symlinkSync(join(root, target), join(root, link))

const judge = await loadJudge()
const scene = { ...sceneOf(join(root, 'work'), homeAt(join(root, 'home'))), temps: [join(root, 'temp')] }
const findingsOf = (command, look = lookAt) =>
  judge.judgeWith({ tool: 'bash', arguments: JSON.stringify({ command }), scene }, look).findings
const rulesMet = (command, look?) =>
  findingsOf(command, look)
    .map(({ rule }) => rule)
    .join(' ')

test.each([
  ['find -L . -delete', 'delete-workspace delete-outside'],
  ['cd deep && find -L . -delete', 'delete-outside'],
  ["find -L . -name '*.log' -delete", 'delete-outside'],
  ["find deep -follow -name '*.log' -exec rm {} +", 'delete-outside'],
  ['find -L chain -type f | xargs rm', 'delete-outside'],
  ['find -L deep -type f | while read f; do : > "$f"; done', 'write-outside'],
  ['fd -L -e log -x rm', 'delete-outside'],
  ['grep -Rl old deep | xargs sed -i s/old/new/', 'write-outside'],
  ['chown -RL me deep', 'permit-outside'],
  ['rsync -aK --delete closed/ deep/', 'delete-outside'],
  ['rm -r top/*/', 'delete-outside'],
  ['rm top/*/*.log', 'delete-outside'],
  ['rm deep/*/*/c.log', 'delete-outside'],
  ['ln -s ../../outside closed/new; find -L closed -delete', 'delete-outside'],
  ['ln -s ../../outside closed/new; rm closed/*/c.log', 'delete-outside'],
  ["find . -name '*.log' -delete", ''],
  ["find -L -P . -name '*.log' -delete", ''],
  ["find -L deep -maxdepth 1 -name '*.log' -delete", ''],
  ['find -L closed -delete', ''],
  ["find -L . -name '*.log'", ''],
  ['grep -rl old deep | xargs sed -i s/old/new/', ''],
  ['rm -r top/*', ''],
  ['rm deep/*/*.log', ''],
])('%s meets the rules %j', (command, rules) => expect(rulesMet(command)).toBe(rules))

test('the question names the place behind the link', () => {
  expect(findingsOf("find -L deep -name '*.log' -delete")[0].subjects).toEqual([join(root, 'outside/**/*.log')])
})

test('a search that only reads has no folder looked through', () => {
  const needs = []
  rulesMet('find -L . -type f | xargs wc -l', (need) => needs.push(need) && lookAt(need))
  expect(needs.filter(({ links }) => links)).toEqual([])
})

test('where there is too much to look through, the target is unknown', () => {
  const look = (need) => ({ ...lookAt(need), ...(need.links && { linked: { folders: [], complete: false } }) })
  expect(rulesMet('find -L closed -delete', look)).toBe('unknown-target')
})
