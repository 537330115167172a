import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { scratch } from '../support/scratch.js'
import { CREATE_VITE, createViteModules } from './support/downloads.js'
import { asked, completed, startRecipe } from './support/run.js'

let modules
beforeAll(() => {
  modules = createViteModules()
})

function start(params, files = {}) {
  const cwd = scratch()
  const folder = join(cwd, params.directory)
  symlinkSync(modules, join(cwd, 'node_modules'))
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(folder, { recursive: true })
    writeFileSync(join(folder, name), text)
  }
  const session = startRecipe(
    'create-vite',
    { version: CREATE_VITE, ...params },
    { cwd, env: { npm_config_offline: 'true' } },
  )
  return { ...session, folder, read: (name) => readFileSync(join(folder, name), 'utf8') }
}

test.each([
  [{ directory: 'app' }, 'app', 'main.ts'],
  [{ directory: '--help', framework: 'React', variant: 'JavaScript' }, '--help', 'App.jsx'],
  [{ directory: 'My App', framework: 'svelte' }, 'my-app', 'App.svelte'],
])('scaffolds %o', async (params, name, source) => {
  const { stopped, folder, read } = start(params)
  completed(await stopped())
  expect(JSON.parse(read('package.json')).name).toBe(name)
  expect(readdirSync(join(folder, 'src'))).toContain(source)
  expect(readdirSync(folder)).not.toContain('node_modules')
})

test.each([
  [{ framework: 'Cobol' }, 'Svelte'],
  [{ variant: 'Type' }, 'TypeScript'],
])('pauses on %o with the entries that there are, and writes nothing', async (params, entry) => {
  const { stopped, folder } = start({ directory: 'app', ...params })
  expect(await stopped()).toMatchObject({ reason: 'no_option', message: expect.stringContaining(entry) })
  expect(existsSync(folder)).toBe(false)
})

test.each([
  ['y', 'completed', /<!doctype html>/],
  ['n', 'failed', /^mine$/],
])('asks before it writes into a folder with files, and removes none: %s', async (answer, status, page) => {
  const { stopped, resume, read } = start({ directory: 'app' }, { 'index.html': 'mine', notes: 'kept' })
  expect(asked(await stopped()).message).toContain('app is not empty')
  expect((await resume(answer)).status).toBe(status)
  expect(read('index.html')).toMatch(page)
  expect(read('notes')).toBe('kept')
})
