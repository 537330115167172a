import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { startHost } from '../dsh/support.js'
import { scratch } from '../support/scratch.js'
import { useTools } from './support.js'

async function typed() {
  const tools = useTools()
  const { job_id } = await tools.exec({ cmd: 'read -p "Town: " a; echo "$a" > town' })
  await tools.write({ job_id, chars: 'Oslo\n' })
  return { ...tools, job_id }
}

test('a saved draft runs, and errors call it by the name that the caller used', async () => {
  const { draft, run, job_id, folder } = await typed()
  expect((await draft({ job_id, save: 'ask' })).text).toMatch(/^Saved as \.dsh\/recipes\/ask\.yaml.*project\/ask\./)
  expect((await run({ recipe: 'project/ask', params: { town: 'Rome' } })).text).toMatch(
    /^Recipe project\/ask completed/,
  )
  expect(readFileSync(join(folder, 'town'), 'utf8')).toBe('Rome\n')
  await expect(run({ recipe: 'project/ask', params: { x: 1 } })).rejects.toThrow('Recipe "project/ask" has no')
})

test.each(['ask.yaml', 'ask.json'])('save never takes the place of %s', async (file) => {
  const { draft, job_id, folder } = await typed()
  const recipes = join(folder, '.dsh/recipes')
  mkdirSync(recipes, { recursive: true })
  writeFileSync(join(recipes, file), 'mine')
  await expect(draft({ job_id, save: 'ask' })).rejects.toThrow(`${file} already exists`)
  expect(readdirSync(recipes).map((name) => readFileSync(join(recipes, name), 'utf8'))).toEqual(['mine'])
})

test('save takes a name and no path, and follows no link out of a sandboxed workspace', async () => {
  const { draft, job_id, folder } = await typed()
  for (const save of ['../up', 'a/b', '.hidden', 'ask.yaml']) {
    await expect(draft({ job_id, save })).rejects.toThrow('expected a name')
  }
  const outside = scratch()
  symlinkSync(outside, join(folder, '.dsh'))
  await expect(draft({ job_id, save: 'ask' }, { sandboxMode: 'workspace-write' })).rejects.toThrow('outside')
  expect(readdirSync(outside)).toEqual([])
})

test.each([
  ['read-only', false],
  ['workspace-write', true],
])("under the harness's mode %s, a file is written: %s", async (mode, written) => {
  const { call, folder } = await startHost({ mode })
  const { job_id } = await call('exec_command', { cmd: 'read -p "Town: " a' })
  const text = await call('draft_recipe', { job_id, save: 'ask' }).then(({ text }) => text, String)
  expect(text).toContain(written ? 'Saved as' : 'read-only')
  expect(existsSync(join(folder, '.dsh/recipes/ask.yaml'))).toBe(written)
})
