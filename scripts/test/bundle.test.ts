import { execFile } from 'node:child_process'
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { makeFolder, ROOT } from '@trisoul/testkit'
import { afterAll, expect, test } from 'vitest'

const folder = makeFolder()
afterAll(() => rmSync(folder, { recursive: true }))
const env = { ...process.env, TRISOUL_HOME: join(folder, 'home') }
const node = async (...args: string[]) =>
  (await promisify(execFile)(process.execPath, args, { env, cwd: folder })).stdout
const bundle = async () => JSON.parse(await node(join(ROOT, 'scripts', 'bundle.ts'), join(folder, 'cache')))
const { main, sources } = await bundle()

test("the bundle judges a command as the source does, and is made anew when one of the guard's rules changes", async () => {
  const asked = ['guard', 'check', 'git status', '--json']
  const verdict = await node(main, ...asked)
  expect(JSON.parse(verdict).verdict).toBe('allow')
  expect(verdict).toBe(await node(join(ROOT, 'cli', 'src', 'main.ts'), ...asked))
  const rules = join('packages', 'judge', 'rules')
  expect(sources).toEqual(expect.arrayContaining(readdirSync(join(ROOT, rules)).map((name) => join(rules, name))))
})

test('the bundle loads none of the source, so that no module is there twice', () => {
  const code = readdirSync(dirname(main)).map((name) => readFileSync(join(dirname(main), name), 'utf8'))
  const imported = code.flatMap((text) => text.match(/(?:from |import\()"[^"\n]+"/g) ?? [])
  expect(imported.length).toBeGreaterThan(100)
  expect(imported.filter((one) => /\.tsx?"|@trisoul/.test(one))).toEqual([])
})

test("the bundle is made anew when a package's exports change", () => {
  const manifests = ['runtime', join('packages', 'home'), join('services', 'guard')]
  expect(sources).toEqual(expect.arrayContaining(manifests.map((name) => join(name, 'package.json'))))
})

test('a bundle that has lost a file, or holds a changed one, is mended', async () => {
  const files = [main, join(dirname(main), 'services-guard-src-service.mjs')]
  const read = () => files.map((file) => readFileSync(file, 'utf8'))
  const before = read()
  rmSync(files[0])
  writeFileSync(files[1], '')
  expect((await bundle()).main).toBe(main)
  expect(read()).toEqual(before)
})
