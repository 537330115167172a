import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from '../support/cache.js'
import { runCli } from '../support/cli.js'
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

test('the command keeps its compiled form after a run, and replaces one that V8 refuses', async () => {
  const { cli, caches } = copyCommand()
  expect((await runCli(['list'], { cli })).code).toBe(0)
  expect(caches()).toEqual([])

  await greet(cli)
  const [cache] = caches()
  const made = statSync(cache)
  await greet(cli)
  expect(statSync(cache).ino).toBe(made.ino)

  writeFileSync(cache, 'not compiled code')
  await greet(cli)
  expect(statSync(cache).size).toBeGreaterThan(made.size / 2)
})

test('the command works where its compiled form cannot be kept', async () => {
  const { cli, caches } = copyCommand()
  await greet(cli)
  const [cache] = caches()
  // A folder in its place stops root too, which permissions would not.
  rmSync(cache)
  mkdirSync(cache)
  await greet(cli)
  expect(caches()).toEqual([cache])
})

function copyCommand() {
  const root = scratch()
  const dist = join(root, 'dist')
  cpSync(join(ROOT, 'dist'), dist, { recursive: true, filter: (path) => !/\.cache(\.\d+)?$|\.tmp$/.test(path) })
  for (const name of ['node_modules', 'recipes', 'package.json']) symlinkSync(join(ROOT, name), join(root, name))
  const caches = () => readdirSync(dist).flatMap((name) => (name.includes('.cache') ? join(dist, name) : []))
  return { cli: join(dist, 'cli.cjs'), caches }
}

async function greet(cli) {
  const cwd = scratch()
  writeFileSync(join(cwd, 'greet.yaml'), 'spawn: [echo, hello]\nsteps: [expect: hello]\n')
  const { stdout } = await runCli(['run', 'greet.yaml', '--json'], { cli, cwd })
  expect(JSON.parse(stdout).status).toBe('completed')
}
