import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { ROOT } from '../support/cache.js'
import { execute, gitUrl, installedTarball, installPackage } from '../support/installed.js'
import { needs } from '../support/programs.js'
import { oncePerRun } from '../support/run-folder.js'
import { scratch } from '../support/scratch.js'

const installedFromGit = () =>
  oncePerRun('installation-from-git', async (project) => installPackage(project, await gitUrl()))

const GREETING = `
spawn: [sh, -c, 'printf "Name? "; read name; echo "Hello, $name!"']
steps:
  - { expect: "Name?", send: world }
  - expect: { regex: 'Hello, (?<who>.+)!' }
`

const CONSUMER = `
import { loadRecipe, runRecipe } from 'dsh-expect'
const result = await runRecipe(loadRecipe('./greeting.yaml'))
console.log(result.status, result.captures.who)
`

const STEP_BY_STEP = `
import { ExpectError, type PauseReply, type Question, spawn } from 'dsh-expect'
await using app = await spawn('printf "Name? "; read name; echo "Hello, $name!"', { timeout: '20s' })
await app.expect([{ text: 'Name', in: 'question' }, { exit: 'any' }])
const question: Question | undefined = app.question()
await app.answer('world')
const { groups } = await app.expect(/Hello, (?<who>.+)!/)
const reason = await app.expect('more').catch((error) => error instanceof ExpectError && error.reason)
console.log(question?.kind, groups.who, reason)

export async function neverCalled(reply: PauseReply) {
  await runRecipe({ spawn: 'true', steps: [] }, { onPause: (_, { signal }) => (signal.aborted ? undefined : reply) })
  // @ts-expect-error
  await app.expect({ text: 'a', in: 'log' })
}
`

describe.for([
  { origin: 'npm pack', install: installedTarball, available: true },
  { origin: 'a git URL', install: installedFromGit, available: needs('git') },
])('installed from $origin', ({ install, available }) => {
  if (!available) return void test.skip('needs git')
  let installed
  const evaluate = (code) =>
    execute(process.execPath, ['--input-type=module', '--eval', code], { cwd: installed.project })

  beforeAll(async () => {
    installed = await install()
    writeFileSync(join(installed.project, 'greeting.yaml'), GREETING)
  })

  test('brings no harness package', () => {
    const { packages } = JSON.parse(readFileSync(join(installed.project, 'package-lock.json'), 'utf8'))
    expect(Object.keys(packages)).toContain('node_modules/@xterm/headless')
    expect(Object.keys(packages).filter((path) => path.includes('@deepseek-ai'))).toEqual([])
  })

  test('the command drives npm init with the bundled recipe', async () => {
    const cwd = scratch()
    const { stdout } = await execute(installed.cli, ['run', 'npm-init', 'name=packed-demo', '--json'], { cwd })
    expect(JSON.parse(stdout)).toMatchObject({ status: 'completed', exit_code: 0 })
    expect(JSON.parse(readFileSync(join(cwd, 'package.json'), 'utf8')).name).toBe('packed-demo')
  })

  test('the library runs a recipe', async () => {
    expect((await evaluate(CONSUMER)).stdout).toBe('completed world\n')
  })

  test('the library exports only its public names, and inner files cannot be imported', async () => {
    const { stdout } = await evaluate(`console.log(Object.keys(await import('dsh-expect')).join())`)
    expect(stdout.trim().split(',')).toEqual(['ExpectError', 'UsageError', 'loadRecipe', 'runRecipe', 'spawn'])
    await expect(evaluate(`import 'dsh-expect/dist/cli.cjs'`)).rejects.toThrow('ERR_PACKAGE_PATH_NOT_EXPORTED')
  })

  test('the declarations stand on their own and catch misuse, and `await using` compiles and runs', async () => {
    const misuse = `// @ts-expect-error\nresult.status === 'finished'\n`
    writeFileSync(join(installed.project, 'consumer.ts'), CONSUMER + misuse + STEP_BY_STEP)
    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc')
    const types = ['--typeRoots', join(ROOT, 'node_modules/@types'), '--types', 'node']
    const options = ['--strict', '--skipDefaultLibCheck', '--target', 'es2022', '--module', 'nodenext', ...types]
    const args = [tsc, ...options, 'consumer.ts']
    const { stdout } = await execute(process.execPath, args, { cwd: installed.project }).catch((failure) => failure)
    expect(stdout).toBe('')
    expect((await evaluate(`import './consumer.js'`)).stdout).toBe('completed world\ntext world exited\n')
  })

  test('holds the product and the licences of what it bundles, and nothing else', () => {
    const shipped = [
      '.claude-plugin',
      'LICENSE',
      'README.md',
      'README.zh.md',
      'bin',
      'cordis.patch.yml',
      'dist',
      'package.json',
      'recipes',
      'schema',
      'skills',
    ]
    expect(readdirSync(installed.root).sort()).toEqual(shipped)
    const licences = readFileSync(join(installed.root, 'dist/THIRD-PARTY-LICENSES.txt'), 'utf8')
    const { dependencies } = JSON.parse(readFileSync(join(installed.root, 'package.json'), 'utf8'))
    const bundled = Array.from(licences.matchAll(/^===== (\S+) /gm), ([, name]) => name)
    expect(bundled).toEqual(expect.arrayContaining(['re2js', 'xstate', 'yaml']))
    // The live page's script runs in a browser, which cannot load the installed copy of the width table.
    expect(bundled.filter((name) => name in dependencies)).toEqual(['@xterm/addon-unicode11'])
  })
})
