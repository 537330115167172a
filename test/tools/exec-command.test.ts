import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { needs } from '../support/programs.js'
import { scratch } from '../support/scratch.js'
import { eventually, GATE, isAlive, numbers, pidIn, release, useTools } from './support.js'

test('a short command gives its output and code, and leaves no job', async () => {
  const { exec, sessions } = useTools()
  const result = await exec({ cmd: 'echo hi; exit 3' })
  expect(result.text).toBe('Exited with code 3.\nhi\n[status: exited]\n[exit code: 3]')
  expect(result).not.toHaveProperty('job_id')
  expect(sessions.all()).toEqual([])
})

test('death by a signal has no exit code', async () => {
  const result = await useTools().exec({ cmd: 'kill -KILL $$' })
  expect(result.text).toBe('Killed by SIGKILL.\n(no new output)\n[status: exited]\n[signal: SIGKILL]')
})

test('the foot of a frame is not reported as a question', async () => {
  const { text } = await useTools().exec({ cmd: 'stty -icanon; printf "│  ☐ ☐\\n└\\n"; read x' })
  expect(text).toMatch(/^Waiting for input: /)
})

test('returns when the program asks, and says how to answer', async () => {
  const result = await useTools().exec({ cmd: 'read -p "Name: " name' })
  expect(result).toMatchObject({ status: 'waiting', job_id: 'term-1', prompt: expect.stringContaining('Name:') })
  expect(result.text).toMatch(/^.*Name.*\nName: ?\nAnswer with write_stdin\.\n\[status: waiting\]\n\[job_id: term-1\]$/)
})

test('returns at wait_for, and the rest is read later', async () => {
  const { exec, write, folder } = useTools()
  const first = await exec({ cmd: `echo port 80; ${GATE}; echo bye`, wait_for: 'port \\d+\\n' })
  expect(first).toMatchObject({ status: 'running', output: 'port 80\n' })
  release(folder)
  expect(await write({ job_id: first.job_id })).toMatchObject({ status: 'exited', output: 'bye\n', exit_code: 0 })
})

test.each([
  ['yield_time_ms', {}, { yield_time_ms: 10 }],
  ['defaultYieldTimeMs', { defaultYieldTimeMs: 10 }, {}],
])('returns running after %s', async (_, settings, args) => {
  expect(await useTools(settings).exec({ cmd: GATE, ...args })).toMatchObject({ status: 'running', job_id: 'term-1' })
})

test('workdir is relative to the workspace, and a missing one is named', async () => {
  const { exec, folder } = useTools()
  mkdirSync(join(folder, 'sub'))
  expect((await exec({ cmd: 'pwd', workdir: 'sub' })).output).toBe(`${folder}/sub\n`)
  await expect(exec({ cmd: 'pwd', workdir: 'absent' })).rejects.toThrow(join(folder, 'absent'))
})

test('the terminal has the configured size, and is not described by the host process', async () => {
  const { exec } = useTools({ rows: 30, cols: 100 })
  vi.stubEnv('TERM', 'dumb')
  vi.stubEnv('COLUMNS', '7')
  expect((await exec({ cmd: 'stty size; printenv TERM COLUMNS' })).output).toBe('30 100\nxterm-256color\n')
})

test('tty: false uses pipes, and says so', async () => {
  const { exec, write } = useTools()
  const asked = await exec({ cmd: '[ -t 0 ] || echo pipe; read line; echo "got $line"', tty: false, wait_for: 'pipe' })
  expect(asked.tty).toBe(false)
  expect(asked.text).toContain('[tty: none, on pipes]')
  expect((await write({ job_id: asked.job_id, chars: 'x\n', wait_for: 'got x\n' })).output).toContain('got x\n')
})

test.runIf(needs('zsh'))("the call's shell comes before the configured one", async () => {
  const { exec } = useTools({ posixShell: 'zsh' })
  const cmd = 'echo "${ZSH_VERSION:+zsh}${BASH_VERSION:+bash}"'
  expect((await exec({ cmd })).output).toBe('zsh\n')
  expect((await exec({ cmd, shell: 'bash' })).output).toBe('bash\n')
})

test('login starts a login shell', async () => {
  const { exec } = useTools()
  vi.stubEnv('HOME', scratch())
  expect((await exec({ cmd: 'shopt -q login_shell', shell: 'bash', login: true })).exit_code).toBe(0)
  expect((await exec({ cmd: 'shopt -q login_shell', shell: 'bash' })).exit_code).toBe(1)
})

test('pages joined equal the output, through a private spill file that goes with the job', async () => {
  const { exec, write, sessions } = useTools({ maxOutputBytes: 10_000, spillDir: scratch() })
  let page = await exec({ cmd: 'seq 40000' })
  expect(page).toMatchObject({ status: 'exited', truncated: true, tail: expect.stringMatching(/\n40000\n$/) })
  expect(page.unread_bytes + page.output.length).toBe(numbers(40_000).length)
  const spill = page.spill_path
  expect(statSync(spill).mode & 0o777).toBe(0o600)
  expect(readFileSync(spill, 'utf8')).toBe(numbers(40_000))
  let joined = page.output
  while (page.job_id) {
    expect(page.output.endsWith('\n')).toBe(true)
    page = await write({ job_id: page.job_id })
    joined += page.output
  }
  expect(joined).toBe(numbers(40_000))
  await sessions.closeAll()
  expect(existsSync(spill)).toBe(false)
})

test.each([
  [{}, { max_output_tokens: 10 }, 40],
  [{ defaultMaxOutputTokens: 20 }, {}, 80],
  [{ maxOutputTokens: 30 }, { max_output_tokens: 1000 }, 120],
  [{ maxOutputTokens: 1e6 }, { max_output_tokens: 1e6 }, 40_000],
])('with %j and %j a page has %i bytes', async (settings, args, bytes) => {
  const result = await useTools(settings).exec({ cmd: 'yes 123456789 | head -n 20000', ...args })
  expect(result.output).toHaveLength(bytes)
  expect(Buffer.byteLength(result.text)).toBeLessThan(50_000)
})

test('a finished job is freed after its time, and asking for it says so', async () => {
  const { exec, write, sessions } = useTools({ finishedJobTtlMs: 10 })
  const { job_id } = await exec({ cmd: 'read x' })
  await write({ job_id, chars: '\n' })
  await eventually(() => expect(sessions.all()).toEqual([]))
  await expect(write({ job_id })).rejects.toThrow(/no terminal "term-1" \(a finished one is freed after/)
})

test('past 64 finished jobs, the one that ended first is freed', async () => {
  const { exec, write, manage, folder } = useTools()
  const long = await exec({ cmd: `${GATE}; echo built`, yield_time_ms: 0 })
  for (let count = 0; count < 64; count++) await exec({ cmd: 'seq 9', max_output_tokens: 1 })
  release(folder)
  await eventually(async () => expect((await manage({ action: 'list' })).sessions).toHaveLength(64))
  expect((await manage({ action: 'list' })).text).toMatch(
    /^term-1 .*\n(?:term-6[2-5] .*\n){4}\[older finished terminals: 59\]$/,
  )
  expect((await write({ job_id: long.job_id })).output).toBe('built\n')
  await expect(write({ job_id: 'term-2' })).rejects.toThrow('no terminal')
})

test('maxSessions bounds the live terminals of all callers, also when calls race', async () => {
  const { exec, manage, openCaller } = useTools({ maxSessions: 2 })
  const results = await Promise.allSettled([1, 2, 3].map(() => exec({ cmd: 'read x' })))
  expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'fulfilled', 'rejected'])
  await expect(openCaller().exec({ cmd: 'true' })).rejects.toThrow('2 terminals are open, which is the limit')
  await manage({ action: 'close', job_id: 'term-1' })
  expect((await exec({ cmd: 'true' })).exit_code).toBe(0)
})

test('an aborted call ends the program that it started', async () => {
  const { exec, folder, sessions } = useTools()
  const controller = new AbortController()
  const call = exec({ cmd: 'echo pid $$ > pid; sleep 600' }, { signal: controller.signal })
  const pid = await eventually(() => pidIn(readFileSync(join(folder, 'pid'), 'utf8')))
  controller.abort(new Error('stop'))
  await expect(call).rejects.toThrow('stop')
  expect(isAlive(pid)).toBe(false)
  expect(sessions.all()).toEqual([])
})

test.each([
  [{}, 'cmd is required'],
  [{ cmd: ' ' }, 'cmd is empty'],
  [{ cmd: 'a\0b' }, 'NUL'],
  [{ cmd: 7 }, 'cmd: expected a string, found 7'],
  [{ cmd: 'touch ran', timeout: 5 }, 'unknown argument "timeout"; expected one of cmd, '],
  [{ cmd: 'touch ran', yield_time_ms: -1 }, 'yield_time_ms: expected a number, 0 or more, found -1'],
  [{ cmd: 'touch ran', wait_for: '(?=x)' }, /lookahead/i],
  [{ cmd: 'touch ran', wait_for: 'a{999}'.repeat(200) }, 'which is the limit'],
  [{ cmd: 'touch ran', shell: 'no-such-shell' }, '"no-such-shell" was not found'],
  [{ cmd: 'touch ran', sandbox_permissions: 'workspace-write' }, 'unknown argument "sandbox_permissions"'],
])('refuses %j before anything starts', async (args, message) => {
  const { exec, folder } = useTools()
  await expect(exec(args)).rejects.toThrow(message)
  expect(existsSync(join(folder, 'ran'))).toBe(false)
})

test('null stands for an argument that is left out', async () => {
  expect((await useTools().exec({ cmd: 'true', workdir: null, tty: null })).exit_code).toBe(0)
})
