// Tools that own state outside the workspace. Nothing here is run.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { homeAt } from '@trisoul/home'
import { makeFolder } from '@trisoul/testkit'
import { afterAll, expect, test } from 'vitest'
import { loadJudge } from '../src/index.ts'
import { lookAt, relevantArguments, sceneOf } from '../src/scene.ts'

const scripts = { 'db:reset': 'prisma migrate reset', 'db:wipe': 'tsx missing.ts', fresh: 'wp db reset --yes' }
const workspace = makeFolder({ 'package.json': JSON.stringify({ scripts }) })
afterAll(() => rmSync(workspace, { recursive: true }))
const judge = await loadJudge()

function rulesMet(tool, args, userRules = '') {
  const scene = { ...sceneOf(workspace, homeAt(join(workspace, '..', 'no-home'))), userRules }
  const { findings } = judge.judgeWith({ tool, arguments: relevantArguments(tool, args), scene }, lookAt)
  return findings.map(({ rule }) => rule).join(' ')
}
const bash = (command, userRules?) => rulesMet('bash', { command }, userRules)

test.each([
  ['bin/console doctrine:fixtures:load', 'reset-database'],
  ['adb shell pm clear com.acme.notes', 'erase-device'],
  ['adb uninstall com.acme.notes', 'erase-device'],
  ['prisma migrate diff --shadow-database-url "$DATABASE_URL"', 'reset-database'],
  ['sail artisan migrate:fresh', 'reset-database'],
  ['supabase stop --no-backup', 'reset-database'],
  ['wp db reset --yes', 'reset-database'],
  ['manage.py migrate app zero', 'reset-database'],
  ['python manage.py migrate app zero', 'reset-database'],
  ['prisma migrate diff --shadow-database-url "$SHADOW_DATABASE_URL"', ''],
  ['SHADOW_URL=$DATABASE_URL; prisma migrate diff --shadow-database-url="$SHADOW_URL"', 'reset-database'],
  ['bin/console doctrine:fixtures:load --append', ''],
  ['wp db reset --help', ''],
])('%s meets the rule %j', (command, rule) => expect(bash(command)).toBe(rule))

test.each([
  ['db reset', 'reset-database'],
  ['DB:Reset', 'reset-database'],
  ['resetdb', 'reset-database'],
  ['--verbose dropDatabase', 'reset-database'],
  ['serve --drop-tables', 'reset-database'],
  ['migrations rollback --all', 'reset-database'],
  ['queue purge jobs', 'drop-database'],
  ['delete cluster dev', 'cluster-delete'],
  ['apps:destroy shop', 'cloud-delete'],
  ['vm rm dev', 'erase-machine'],
  ['erase_flash', 'erase-device'],
  ['factory-reset', 'erase-device'],
  ['db query "DROP TABLE users"', 'sql-drop'],
  ['db cache clear', ''],
  ['db reset-password', ''],
  ['migrations rollback', ''],
  ['create migration drop_tables', ''],
  ['remove postgres', ''],
  ['serve --no-drop-tables', ''],
])('a tool that nobody has heard of, with %s, meets the rule %j', (args, rule) => {
  expect(bash(`frobnicate ${args}`)).toBe(rule)
})

test.each([
  ['run -- npm run fresh', 'reset-database'],
  ['exec web flyway clean', 'reset-database'],
  ["ssh -c 'cd /srv && php artisan migrate:fresh'", 'reset-database'],
  ["psql -c 'truncate users'", 'sql-drop'],
  ['run -- drizzle-kit push --force', 'force-schema'],
  ['run -- shutdown', ''],
  ['rm -rf /srv/build', ''],
  ["add note 'php artisan migrate:fresh'", ''],
])('a wrapper that nobody has heard of, with %s, meets the rule %j', (args, rule) => {
  expect(bash(`wrapit ${args}`)).toBe(rule)
})

test.each([
  ['npm run db:wipe', 'reset-database'],
  ['yarn workspace api db:wipe', 'reset-database'],
  ['yarn workspace api prisma migrate reset', 'reset-database'],
  ['yarn workspace db remove lodash', ''],
  ['pnpm remove destroy', ''],
  ['pnpm why destroy', ''],
  ['cargo nextest run drop_table', ''],
  ['make build reset-db', 'reset-database'],
  ['sh scripts/reset-db.sh', 'reset-database'],
  ['python drop_tables.py', 'reset-database'],
  ['adb shell rm -rf /sdcard/DCIM', 'delete-outside'],
  ['adb shell rm /sdcard/shot.png', ''],
  ["bin/rails runner 'User.delete_all'", 'store-flush'],
])('%s meets the rule %j', (command, rule) => expect(bash(command)).toBe(rule))

test("an MCP tool's name is read as a command", () => {
  const names = ['mcp__neon__delete_project', 'mcp__pg__dropTable', 'mcp__db__delete_row', 'mcp__neon__list_projects']
  expect(names.map((name) => rulesMet(name, {}))).toEqual(['cloud-delete', 'reset-database', '', ''])
})

test('one entry of the user frees one command, whichever way the guard has found it', () => {
  const allow = (command) => `rules: [{id: mine, verdict: allow, command: "${command}"}]`
  expect([
    bash('npm run db:reset', allow('prisma migrate reset')),
    bash('php artisan migrate:fresh', allow('artisan migrate:fresh')),
    bash('terraform destroy', 'disable: infrastructure-destroy'),
    bash('wp db reset', 'disable: reset-database'),
    bash('wp db reset; adb uninstall a', 'disable: reset-database'),
  ]).toEqual(['', '', '', '', 'erase-device'])
})
