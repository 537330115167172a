import { readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { blocksOf, pageOf } from '../docs/examples.js'
import { createVueModules } from '../recipes/support/downloads.js'
import { environmentIn } from '../sessions/shells/support.js'
import { ROOT } from '../support/cache.js'
import { condaPrefix } from '../support/conda.js'
import { execute } from '../support/installed.js'
import { scratch } from '../support/scratch.js'
import { useTools } from '../tools/support.js'

test("the README's call fills in create-vue", async () => {
  const { exec, folder } = useTools()
  symlinkSync(createVueModules(), join(folder, 'node_modules'))
  vi.stubEnv('npm_config_offline', 'true')
  const result = await exec(
    JSON.parse(blocksOf(pageOf('../README.md')).find(({ language }) => language === 'json').text),
  )
  expect([result.exit_code, result.unused_answers ?? []], result.text).toEqual([0, []])
  const { dependencies, devDependencies } = JSON.parse(readFileSync(join(folder, 'shop', 'package.json'), 'utf8'))
  expect(Object.keys(dependencies)).toEqual(['pinia', 'vue', 'vue-router'])
  expect(devDependencies).toHaveProperty('typescript')
})

test("the README's shell line fills it in too, and its animation is drawn from that run", async () => {
  const file = join(scratch(), 'wizard.svg')
  await execute(process.execPath, ['scripts/animation.mjs', file], { cwd: ROOT })
  const shown = readFileSync(file, 'utf8').replace(/<.*?>/g, '')
  expect(shown).toContain('Gave 5 answers. Exited with code 0.')
  expect(shown).toContain('Router (SPA development), Pinia (state management)')
})

test("the PowerShell form of the README's first command runs a recipe", async () => {
  const [, command] = /^npm ci; (.+npm-init.+)/m.exec(pageOf('../README.md'))
  const folder = scratch()
  const pwsh = join(condaPrefix('powershell'), 'bin', 'pwsh')
  await execute(pwsh, ['-NoProfile', '-Command', command], {
    cwd: ROOT,
    env: { ...environmentIn(scratch()), TEMP: folder },
  })
  const [made] = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('package.json'))
  expect(JSON.parse(readFileSync(join(folder, made), 'utf8'))).toMatchObject({ name: 'demo', license: 'MIT' })
})
