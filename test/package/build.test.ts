import { cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { cacheFileOf, loadScript, readCache, withChecksum } from '../../src/cli/code-cache.js'
import { ROOT } from '../support/cache.js'
import { CLI } from '../support/cli.js'
import { condaPrefix } from '../support/conda.js'
import { copyCheckout, execute, packedTarball, STALE_CHUNK } from '../support/installed.js'
import { scratch } from '../support/scratch.js'

test('a build keeps the chunks of an earlier one for programs that still run', async () => {
  const cwd = await copyCheckout(scratch())
  await execute('npm', ['run', 'build'], { cwd })
  expect(existsSync(join(cwd, STALE_CHUNK))).toBe(true)
})

test('packing leaves those chunks out', async () => {
  const { stdout: listing } = await execute('tar', ['-tf', await packedTarball()])
  expect(listing).toContain('dist/cli.cjs')
  expect(listing).not.toContain(STALE_CHUNK)
})

test('the build stores compiled code that this Node accepts, and the command works if that is damaged', async () => {
  const { cli, script, greet } = copyCommand()
  const cache = cacheFileOf(script)
  expect(loadScript(script, createRequire(cli), readCache(script)).script.cachedDataRejected).toBe(false)
  expect(await greet(process.execPath)).toBe('completed')

  const overwritten = readFileSync(cache).fill(0x55, 4096, 500_000)
  for (const damaged of [overwritten, withChecksum(Buffer.from('not compiled code')), '']) {
    writeFileSync(cache, damaged)
    expect(await greet(process.execPath)).toBe('completed')
  }
})

test("on another Node a run leaves the installation alone, and survives damage to that Node's cache", async () => {
  const node = join(condaPrefix('nodejs=22'), 'bin', 'node')
  const { cli, script, greet, temporary } = copyCommand()
  rmSync(cacheFileOf(script))
  const installed = readdirSync(dirname(cli))
  expect(await greet(node)).toBe('completed')
  expect(readdirSync(dirname(cli))).toEqual(installed)

  const caches = readdirSync(temporary, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  expect(caches).not.toEqual([])
  for (const { parentPath, name } of caches) {
    const bytes = readFileSync(join(parentPath, name))
    writeFileSync(join(parentPath, name), bytes.fill(0x55, bytes.length >> 1))
  }
  expect(await greet(node)).toBe('completed')
})

/** A copy of the launcher and the script of `run`, with its cache. */
function copyCommand() {
  const [cwd, temporary] = [scratch(), scratch()]
  const name = /run-\w+\.cjs/.exec(readFileSync(CLI, 'utf8'))[0]
  for (const file of ['cli.cjs', name, cacheFileOf(name)]) cpSync(join(ROOT, 'dist', file), join(cwd, 'dist', file))
  for (const shared of ['node_modules', 'package.json']) symlinkSync(join(ROOT, shared), join(cwd, shared))
  writeFileSync(join(cwd, 'greet.yaml'), 'spawn: [echo, hello]\nsteps: [expect: hello]\n')
  const cli = join(cwd, 'dist/cli.cjs')
  const env = { PATH: process.env.PATH, TMPDIR: temporary }
  const greet = async (node) =>
    JSON.parse((await execute(node, [cli, 'run', 'greet.yaml', '--json'], { cwd, env })).stdout).status
  return { cli, script: join(cwd, 'dist', name), greet, temporary }
}
