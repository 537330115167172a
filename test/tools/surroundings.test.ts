import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { needs } from '../support/programs.js'
import { open, untilExit } from '../support/terminals.js'
import { eventually, useTools } from './support.js'

const SHELLS = ['bash', 'sh', ...(needs('zsh') ? ['zsh'] : [])]
const ASK = `sh -c 'printf "Name: "; read name; echo "hello $name"; exit 3'`
const ADA = [{ question: 'name', answer: 'Ada' }]

/** The tools, for a user whose home has these files. */
function asUser(files = {}, env = {}, settings = {}, host = {}) {
  const tools = useTools(settings, { env: () => ({ PATH: process.env.PATH, HOME: tools.folder, ...env }), ...host })
  for (const [name, text] of Object.entries(files)) writeFileSync(join(tools.folder, name), text)
  return tools
}

describe('a program under timeout can read', () => {
  test.each(SHELLS)('in %s', async (shell) => {
    const result = await useTools().exec({
      cmd: `timeout 50 ${ASK}; echo "code $?" # note\nexit 4`,
      shell,
      answers: ADA,
    })
    expect(result).toMatchObject({ exit_code: 4, output: expect.stringMatching(/hello Ada\ncode 3\n$/) })
  })

  test('in a recipe', async () => {
    const steps = [{ expect: 'Name: ', send: 'Ada' }, { expect: 'hello Ada' }]
    const source = JSON.stringify({ spawn: `timeout 50 ${ASK}; true`, steps })
    expect(await useTools().run({ source })).toMatchObject({ status: 'completed' })
  })
})

describe('a program that is stopped', () => {
  const IN_A_SCRIPT = { 'late.sh': `timeout 50 ${ASK}; true` }

  test('is reported, and gets no answer', async () => {
    const result = await asUser(IN_A_SCRIPT).exec({ cmd: 'sh late.sh', answers: ADA })
    expect(result).toMatchObject({ status: 'running', unused_answers: ['name'] })
    expect(result.text).toContain('sh is stopped')
  })

  test('pauses a run', async () => {
    const source = JSON.stringify({ spawn: ['sh', 'late.sh'], steps: [{ expect: 'Name: ' }] })
    expect((await asUser(IN_A_SCRIPT).run({ source })).text).toContain('sh is stopped')
  })

  test('goes on after SIGCONT', async () => {
    const { exec, write } = useTools()
    const { job_id, hint } = await exec({ cmd: 'kill -STOP $$; echo again' })
    expect(hint).toContain('bash is stopped')
    expect(await write({ job_id, signal: 'SIGCONT' })).toMatchObject({ exit_code: 0, output: 'again\n' })
  })

  test('is not one that the command has put aside', async () => {
    const cmd = 'sleep 50 & kill -STOP $!; sleep 1.5; kill -KILL $!'
    expect(await useTools().exec({ cmd })).toMatchObject({ status: 'exited' })
  })
})

describe.runIf(needs('vim.tiny', 'whiptail'))('behind a pipe', () => {
  test.each([
    ['vim.tiny -u NONE note 2>&1 | tail -5', { chars: ':q\n' }],
    ['whiptail --yesno Sure 8 40 | tee log | tail -1', { keys: ['Enter'] }],
  ])('%s is seen to wait', async (cmd, input) => {
    const { exec, write } = useTools()
    const { status, job_id, text } = await exec({ cmd })
    expect(status).toBe('waiting')
    expect(text).toContain('run the command without the pipe')
    await write({ job_id, ...input, yield_time_ms: 0 })
    await eventually(async () => expect((await write({ job_id, yield_time_ms: 100 })).status).toBe('exited'))
  })

  // Without /proc, a program that shows nothing gives no sign that it waits.
  test.skipIf(process.env.DSH_EXPECT_NO_PROC).each([
    [`sh -c 'printf "Name: "; read x' | tail -3`, true],
    [`sh -c 'printf "Name: " >&2; read x' | tail -3`, false],
    ['cat > note', false],
  ])('whether the question of %s is said to be hidden: %s', async (cmd, hidden) => {
    const { status, text } = await useTools().exec({ cmd })
    expect([status, text.includes('hidden'), text.includes('Answer with')]).toEqual(['waiting', hidden, !hidden])
  })

  test('a relay that reads keys while its job works is not', async () => {
    const relay = `node -e 'process.stdin.setRawMode(true).resume(); child_process.exec("sleep 1.5", () => process.exit())'`
    expect(await useTools().exec({ cmd: `${relay} | cat` })).toMatchObject({ status: 'exited' })
  })
})

describe('GPG_TTY', () => {
  test.each([
    ['plain names', {}],
    ['a name that is none to a shell', { 'a.b': 'c' }],
  ])("names the program's terminal, and the rest arrives as it was: %s", async (_, odd) => {
    vi.stubEnv('GPG_TTY', '/dev/ours')
    const env = { PS1: 'x> ', IFS: ':', BASH_ENV: '/nowhere', ...odd }
    const print = `console.log(JSON.stringify({ ...process.env, tty: child_process.execSync('tty', { stdio: [0] }) + '' }))`
    const { terminal } = open([process.execPath, '-e', print], { env })
    vi.unstubAllEnvs()
    await untilExit(terminal)
    const seen = JSON.parse(terminal.transcript.slice(0))
    expect(seen).toMatchObject({ ...env, GPG_TTY: seen.tty.trim() })
    expect(Object.keys(seen).join()).not.toContain('EXPECT_CARRIED')
  })

  test.runIf(needs('git', 'gpg', 'pinentry-curses'))('lets git sign a commit', async () => {
    const { exec, write, folder } = asUser({}, {})
    const home = join(folder, '.gnupg')
    mkdirSync(home, { mode: 0o700 })
    writeFileSync(join(home, 'gpg-agent.conf'), 'pinentry-program /usr/bin/pinentry-curses\ns2k-count 65536\n')
    const key = 'gpg -q --batch --pinentry-mode loopback --passphrase plum --quick-gen-key a@example.org ed25519'
    const git = 'git -c user.name=A -c user.email=a@example.org -c user.signingkey=a@example.org'
    const { job_id, screen } = await exec({ cmd: `${key} && git init -q && ${git} commit -S --allow-empty -m one` })
    expect(screen).toContain('Passphrase')
    await write({ job_id, chars: 'plum\n', wait_for: 'root-commit' })
    expect(execFileSync('git', ['cat-file', '-p', 'HEAD'], { cwd: folder, encoding: 'utf8' })).toContain('gpgsig')
  })
})

test.each([
  [{}, undefined, 'UTF-8'],
  [{ LANG: '' }, undefined, 'UTF-8'],
  [{ LANG: 'C' }, undefined, 'ANSI_X3.4-1968'],
  [{}, 'latin1', 'ANSI_X3.4-1968'],
])('with %j and the encoding %s, the character set is %s', async (env, encoding, expected) => {
  expect((await asUser({}, env).exec({ cmd: 'locale charmap', encoding })).output.trim()).toBe(expected)
})

describe('login', () => {
  const RC = `case $- in *i*) ;; *) return ;; esac
    echo a banner; sleep 600 &
    cd /; export KIT="it's
here" PAGER=less GPG_TTY=none PW=listed My_Token=pattern`
  const SHOW = 'echo "$KIT|$PAGER|${PW-}${My_Token-}${FROM_PROFILE_TOKEN-}|$PWD|${GPG_TTY%/*}"'
  const PROFILE = 'export FROM_PROFILE_TOKEN=pattern'
  const FILES = { '.bashrc': RC, '.zshrc': RC, '.profile': PROFILE, '.zprofile': PROFILE }

  test.each([
    ['bash', false, FILES, {}],
    ['bash', true, FILES, {}],
    ...(needs('zsh')
      ? [
          ['zsh', false, FILES, {}],
          ['bash', false, { '.zshrc': RC }, { SHELL: '/bin/zsh' }],
        ]
      : []),
  ])("gives %s the interactive shell's variables, but no secret (kept: %s)", async (shell, keep_shell, files, env) => {
    const { exec, folder } = asUser(files, env, { secrets: ['PW'] }, { withheld: ['*TOKEN*'] })
    const { output } = await exec({ cmd: SHOW, login: true, shell, keep_shell })
    expect(output).toBe(`it's\nhere|cat||${folder}|/dev/pts\n`)
  })

  test.each(['', 'exec sh -i', 'exec true', 'exit'])(
    'leaves its command the keyboard after the .bashrc %j',
    async (rc) => {
      const { exec } = asUser({ '.bashrc': rc })
      expect((await exec({ cmd: ASK, login: true, answers: ADA })).output).toContain('hello Ada')
    },
  )

  test.each(SHELLS.filter((shell) => shell !== 'sh'))(
    'keeps a %s whose profile asks, and what it defines',
    async (shell) => {
      const profile = 'printf "Cluster: "; read cluster; list=(a "b c"); greet() {\n echo "in $cluster! ${list[*]}"\n}'
      const { exec, write } = asUser({ '.profile': profile, '.zprofile': profile })
      const { job_id, ...asked } = await exec({ cmd: 'echo $?; greet', shell, login: true, keep_shell: true })
      expect(asked).toMatchObject({ status: 'waiting', prompt: 'Cluster: ' })
      expect(await write({ job_id, chars: 'staging\n' })).toMatchObject({
        exit_code: 0,
        output: expect.stringMatching(/^(Cluster: )?staging\n0\nin staging! a b c\n$/),
      })
    },
  )
})
