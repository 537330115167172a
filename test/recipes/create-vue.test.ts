import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { scratch } from '../support/scratch.js'
import { CREATE_VUE, createVueModules } from './support/downloads.js'
import { completed, failed, runRecipe } from './support/run.js'

let modules
beforeAll(() => {
  modules = createVueModules()
})

function create(cwd, params) {
  symlinkSync(modules, join(cwd, 'node_modules'))
  return runRecipe('create-vue', { version: CREATE_VUE, ...params }, { cwd, env: { npm_config_offline: 'true' } })
}

const TOOLS = ['typescript', 'vue-router', 'pinia', 'vitest', 'cypress', '@playwright/test']

test.each([
  [{ directory: 'My App' }, ['typescript']],
  [
    { directory: 'app', typescript: false, features: ['router', 'End-to-End Testing'], e2e: 'Cypress', blank: true },
    ['vue-router', 'cypress'],
  ],
])('scaffolds %o', async (params, tools) => {
  const cwd = scratch()
  completed(await create(cwd, params))
  const folder = join(cwd, params.directory)
  const { dependencies, devDependencies } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  expect(TOOLS.filter((name) => dependencies[name] ?? devDependencies[name])).toEqual(tools)
  expect(existsSync(join(folder, 'src', 'components', 'HelloWorld.vue'))).toBe(!params.blank)
})

test('pauses at a feature that is not offered, and writes nothing', async () => {
  const cwd = scratch()
  const result = await create(cwd, { directory: 'app', features: ['Router', 'Cobol'] })
  expect(result).toMatchObject({ reason: 'no_option', message: expect.stringContaining('Pinia') })
  expect(readdirSync(cwd)).toEqual(['node_modules'])
})

test('leaves a folder with files alone', async () => {
  const cwd = scratch()
  mkdirSync(join(cwd, 'app'))
  writeFileSync(join(cwd, 'app', 'notes'), 'kept')
  expect(failed(await create(cwd, { directory: 'app' }))).toContain('app is not empty')
  expect(readdirSync(join(cwd, 'app'))).toEqual(['notes'])
})
