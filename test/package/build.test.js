import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from '../support/cache.js'
import { copySource, execute } from '../support/installed.js'
import { scratch } from '../support/scratch.js'

test('a build keeps the chunks of an earlier one for programs that still run, and packing leaves them out', async () => {
  const cwd = await copySource(scratch())
  symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'))
  mkdirSync(join(cwd, 'dist'))
  writeFileSync(join(cwd, 'dist/chunk-STALE.js'), '')

  await execute('npm', ['run', 'build'], { cwd })
  expect(existsSync(join(cwd, 'dist/chunk-STALE.js'))).toBe(true)

  const { stderr: listing } = await execute('npm', ['pack', '--dry-run', '--loglevel', 'notice'], { cwd })
  expect(listing).toContain('dist/cli.cjs')
  expect(listing).not.toContain('STALE')
})
