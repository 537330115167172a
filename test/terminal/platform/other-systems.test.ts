import { execFileSync } from 'node:child_process'
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { connect, PATIENT } from '../../mcp/support.js'
import { CLI, runCli } from '../../support/cli.js'
import { needs } from '../../support/programs.js'
import { scratch } from '../../support/scratch.js'
import { isAlive } from '../../tools/support.js'

const LINUX = process.platform === 'linux'

function folderWith(recipe) {
  const cwd = scratch()
  writeFileSync(join(cwd, 'recipe.yaml'), JSON.stringify(recipe))
  return cwd
}

describe.runIf(LINUX && !process.env.DSH_EXPECT_NO_PROC)('in a process that has the loader of musl', () => {
  function posingAsMusl() {
    const LD_PRELOAD = join(scratch(), 'ld-musl-x86_64.so.1')
    copyFileSync(/\S+\/libm[.-].*/.exec(readFileSync('/proc/self/maps', 'utf8'))[0], LD_PRELOAD)
    return { LD_PRELOAD }
  }
  const SCRIPT = '[ -t 0 ] || printf "On pipes? "; read answer'

  test('a recipe runs on pipes, and the command says how to get a terminal', async () => {
    const cwd = folderWith({ spawn: SCRIPT, steps: [{ expect: 'On pipes?', send: 'y' }] })
    const result = await runCli(['run', 'recipe.yaml'], { cwd, env: posingAsMusl() })
    expect(result).toMatchObject({ code: 0, stderr: expect.stringContaining('npx node-gyp rebuild') })
  })

  test('so do the tools', async () => {
    const { call } = await connect({ env: posingAsMusl() })
    const { text } = await call('exec_command', { cmd: SCRIPT, ...PATIENT })
    expect(text).toMatch(/On pipes\?[\s\S]*npx node-gyp rebuild/)
  })
})

describe.runIf(needs('ps'))('without /proc', () => {
  const env = { DSH_EXPECT_NO_PROC: '1' }

  test.each([
    'printf "Compiling foo: "; sleep 2; echo ok',
    `node -e 'fs.writeSync(1, "Fetching: "); setTimeout(() => console.log("ok"), 500)'`,
  ])('work behind a line like a prompt is not taken for a question: %s', async (cmd) => {
    const { call } = await connect({ env })
    expect(await call('exec_command', { cmd, ...PATIENT })).toMatchObject({ status: 'exited', exit_code: 0 })
  })

  test.each(['printf "Name: "; read name', 'printf "Name: "; head -n 1'])('a question is seen: %s', async (cmd) => {
    const { call } = await connect({ env })
    expect(await call('exec_command', { cmd, ...PATIENT })).toMatchObject({ status: 'waiting' })
  })

  test.each([
    ['', []],
    [' or ps', ['bwrap', '--dev-bind', '/', '/', '--tmpfs', '/proc']],
  ])('`finish: close` ends a program that ignores signals, with no /proc%s', (_, wrap) => {
    const spawn = `trap '' HUP TERM; echo $$ > pid; echo ready; while :; do sleep 1; done`
    const cwd = folderWith({ spawn, steps: [{ expect: 'ready' }], finish: 'close' })
    const [program, ...args] = [...(LINUX && needs('bwrap') ? wrap : []), process.execPath, CLI, 'run', 'recipe.yaml']
    execFileSync(program, args, { cwd, env: { ...process.env, ...env }, stdio: 'ignore', timeout: 50_000 })
    expect(isAlive(Number(readFileSync(join(cwd, 'pid'), 'utf8')))).toBe(false)
  })
})

describe.runIf(LINUX && needs('bwrap'))('a user with no home and no passwd entry', () => {
  const STRANGER = [
    '--dev-bind',
    '/',
    '/',
    '--unshare-user',
    '--uid',
    '54321',
    '--unsetenv',
    'HOME',
    '--unsetenv',
    'DSH_HOME',
  ]

  test('can list the shells', () => {
    const output = execFileSync('bwrap', [...STRANGER, process.execPath, CLI, 'shells'], { encoding: 'utf8' })
    expect(output).toContain('Commands run in bash')
  })
})

test('the shells can be listed from a folder that has been deleted', () => {
  const script = 'mkdir gone; cd gone; rmdir ../gone; exec "$0" "$1" shells'
  const output = execFileSync('sh', ['-c', script, process.execPath, CLI], { cwd: scratch(), encoding: 'utf8' })
  expect(output).toContain('Commands run in')
})

test.each([
  [undefined, 'xterm-256color'],
  [{ TERM: 'dumb' }, 'dumb'],
])("the caller's TERM does not reach a program whose recipe has the env %j", async (env, term) => {
  const cwd = folderWith({ spawn: 'echo "<$TERM>"', env, steps: [{ expect: { exit: 0 } }] })
  expect((await runCli(['run', 'recipe.yaml'], { cwd, env: { TERM: 'dumb' } })).stdout).toContain(`<${term}>`)
})
