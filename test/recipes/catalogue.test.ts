import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { PAGE, readRecipes, renderPage, versionsIn } from '../../scripts/catalogue/page.mjs'
import { PROGRAMS } from '../../scripts/catalogue/programs.mjs'
import { CLI, runCli } from '../support/cli.js'
import { cleanEnv } from './support/run.js'

const page = readFileSync(PAGE, 'utf8')
const recipes = readRecipes()
const names = recipes.map(({ name }) => name)

test('the page is what `npm run catalogue` would write', () => {
  expect(page).toBe(renderPage(recipes, versionsIn(page)))
})

test('every recipe has a section, a test file and a tested program', () => {
  const testFiles = readdirSync(new URL('.', import.meta.url))
  expect(names.filter((name) => !page.includes(`\n### ${name}\n`))).toEqual([])
  expect(names.filter((name) => !testFiles.includes(`${name}.test.ts`))).toEqual([])
  expect(new Set(Object.values(PROGRAMS).flatMap(([, ...users]) => users))).toEqual(new Set(names))
})

test('every recipe is clean under `check`', async () => {
  const { code, stdout, stderr } = await runCli(['check', ...names])
  expect(stdout + stderr).not.toMatch(/:\d+:\d+/)
  expect(code).toBe(0)
})

test("the page's example gives the captures that it shows", () => {
  const [, command] = /```sh\ndsh-expect (.+)\n/.exec(page)
  const [, captures] = /```json\n([^`]+)/.exec(page)
  const printed = execFileSync('sh', ['-c', `node "$0" ${command}`, CLI], { env: cleanEnv(), encoding: 'utf8' })
  expect(JSON.parse(printed).captures).toEqual(JSON.parse(captures))
})
