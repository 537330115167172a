import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { pageOf } from '../docs/examples.js'
import { ROOT } from '../support/cache.js'
import { condaPrefix } from '../support/conda.js'
import { execute } from '../support/installed.js'
import { scratch } from '../support/scratch.js'
import { environmentIn } from '../terminal/shells/support.js'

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
