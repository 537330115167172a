import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from '../support/cache.js'
import { condaPrefix } from '../support/conda.js'
import { execute } from '../support/installed.js'
import { scratch } from '../support/scratch.js'
import { environment } from '../support/terminals.js'

test('actionlint finds no fault in the workflow', async () => {
  const actionlint = join(condaPrefix('actionlint=1.7.12'), 'bin', 'actionlint')
  const { stdout, stderr } = await execute(actionlint, ['-verbose', '.github/workflows/ci.yml'], { cwd: ROOT })
  expect(stdout).toBe('')
  expect(stderr).toContain('Found total 0 errors')
})

test('what the workflow runs on macOS and Windows passes here', async () => {
  const { stdout } = await execute(process.execPath, ['.ci/smoke.mjs'], { cwd: ROOT, env: environment(scratch()) })
  expect(stdout.match(/^==> .*/gm)).toEqual(['==> run: passed', '==> exec: passed'])
})
