import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratch } from '../support/scratch.js'
import { asked, completed, failed, runRecipe, startRecipe } from './support/run.js'
import { describeVersions } from './support/versions.js'

function project(manifest) {
  const cwd = join(scratch(), 'shop')
  const file = join(cwd, 'package.json')
  mkdirSync(cwd)
  if (manifest) writeFileSync(file, JSON.stringify(manifest))
  return { cwd, file, read: () => JSON.parse(readFileSync(file, 'utf8')) }
}

describeVersions('nodejs', ['npm'], () => {
  test('writes every answer', async () => {
    const { cwd, read } = project()
    const plain = {
      name: '@acme/tool',
      version: '2.10.0',
      description: 'version: "é" $HOME',
      author: 'Acme',
      license: 'MIT',
    }
    const more = {
      entry_point: 'main.js',
      test_command: 'node --test',
      keywords: 'a, b',
      repository: 'https://example.org/t.git',
    }
    completed(await runRecipe('npm-init', { ...plain, ...more }, { cwd }))
    expect(read()).toMatchObject({
      ...plain,
      main: 'main.js',
      scripts: { test: 'node --test' },
      keywords: ['a', 'b'],
      repository: { url: 'https://example.org/t.git' },
    })
  })

  test("takes npm's defaults for the rest", async () => {
    const { cwd, read } = project()
    completed(await runRecipe('npm-init', {}, { cwd }))
    expect(read()).toMatchObject({ name: 'shop', version: '1.0.0', license: 'ISC' })
  })

  test.each([
    [{ name: 'Two Words' }, 'name can only contain URL-friendly characters'],
    [{ version: 'one' }, 'Invalid version: "one"'],
    [{ license: 'mine' }, 'valid SPDX license expression'],
  ])("fails on %o with npm's words, and writes nothing", async (params, words) => {
    const { cwd, file } = project()
    expect(failed(await runRecipe('npm-init', params, { cwd }))).toContain(words)
    expect(existsSync(file)).toBe(false)
  })

  test.each([
    ['y', 'completed', 'new'],
    ['n', 'failed', 'old'],
  ])('asks before it changes a package.json: %s', async (answer, status, name) => {
    const { cwd, read } = project({ name: 'old' })
    const session = startRecipe('npm-init', { name: 'new' }, { cwd })
    expect(asked(await session.stopped()).message).toContain('package.json already exists')
    expect((await session.resume(answer)).status).toBe(status)
    expect(read().name).toBe(name)
  })

  test('does not ask with overwrite', async () => {
    const { cwd, read } = project({ name: 'old', private: true })
    completed(await runRecipe('npm-init', { name: 'new', overwrite: true }, { cwd }))
    expect(read()).toMatchObject({ name: 'new', private: true })
  })
})
