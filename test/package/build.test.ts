import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from '../support/cache.js'
import { CLI } from '../support/cli.js'
import { condaPrefix } from '../support/conda.js'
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

test('a run leaves the installation alone, and survives a damaged compile cache', async () => {
  const node = join(condaPrefix('nodejs=22'), 'bin', 'node')
  const [cwd, temporary] = [scratch(), scratch()]
  writeFileSync(join(cwd, 'greet.yaml'), 'spawn: [echo, hello]\nsteps: [expect: hello]\n')
  const greet = async () => {
    const env = { PATH: process.env.PATH, TMPDIR: temporary }
    return JSON.parse((await execute(node, [CLI, 'run', 'greet.yaml', '--json'], { cwd, env })).stdout).status
  }
  const installed = readdirSync(dirname(CLI))
  expect(await greet()).toBe('completed')
  expect(readdirSync(dirname(CLI))).toEqual(installed)

  const caches = readdirSync(temporary, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  expect(caches).not.toEqual([])
  for (const { parentPath, name } of caches) {
    const bytes = readFileSync(join(parentPath, name))
    writeFileSync(join(parentPath, name), bytes.fill(0x55, bytes.length >> 1))
  }
  expect(await greet()).toBe('completed')
})
