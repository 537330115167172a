import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setSandboxMode } from '@deepseek-ai/dsh-sandbox-policy'
import { describe, expect, test, vi } from 'vitest'
import { ASKER, eventually, isAlive, pidIn, recipeFor } from '../tools/support.js'
import { outsideFolder, RUNNERS, TRAPPER } from './runners.js'
import { startHost, startServices } from './support.js'

const EXITS = { steps: [{ expect: { exit: 0 } }] }
const FULL = { sandbox_permissions: 'danger-full-access', justification: 'It writes outside.' }

const STARTS = {
  'a command': (cmd) => ['exec_command', { cmd }],
  'a command on pipes': (cmd) => ['exec_command', { cmd, tty: false }],
  'a kept shell': (cmd) => ['exec_command', { cmd, keep_shell: true }],
  'a recipe': (cmd) => ['run_recipe', { source: recipeFor(cmd, EXITS) }],
}

function answerApprovals(ctx, answer) {
  const requests = []
  ctx.on('approval/request', async (request) => {
    requests.push(request)
    return answer()
  })
  return requests
}

describe.each(RUNNERS)('under %s', (runner) => {
  const confined = (options) => startHost({ runner, mode: 'workspace-write', ...options })

  test.each(Object.keys(STARTS))('%s may write what the mode allows, and is told how to ask for more', async (kind) => {
    const { call, agent, folder } = await confined()
    const outside = outsideFolder()
    const attempt = (name) => call(...STARTS[kind](`touch ${name} ${outside}/${name}`))

    const inWorkspace = await attempt('a')
    expect(inWorkspace.sandbox).toEqual({ mode: 'workspace-write', enforcement: expect.stringMatching(/full|partial/) })
    expect(inWorkspace.text).toMatch(
      /sandbox_permissions: "danger-full-access"[\s\S]*\[sandbox: workspace-write, \w+\]/,
    )
    setSandboxMode(agent.session, 'read-only')
    expect((await attempt('b')).hint).toContain('sandbox_permissions: "workspace-write"')
    setSandboxMode(agent.session, 'danger-full-access')
    expect(await attempt('c')).toMatchObject({ exit_code: 0, sandbox: { mode: 'danger-full-access' } })
    expect([readdirSync(folder), readdirSync(outside)]).toEqual([['a', 'c'], ['c']])
  })

  test("login reads the user's files inside it, and a program under timeout can ask there", async () => {
    const { call, folder } = await confined()
    const outside = outsideFolder()
    writeFileSync(join(folder, '.bashrc'), `touch ${outside}/escaped; export KIT=22 MY_TOKEN=leaked`)
    vi.stubEnv('HOME', folder)
    const cmd = `timeout 50 sh -c 'printf "Name: "; read name; echo "$name has $KIT$MY_TOKEN."'`
    const result = await call('exec_command', { cmd, login: true, answers: [{ question: 'name', answer: 'Ada' }] })
    expect([result.output, readdirSync(outside)]).toEqual([expect.stringContaining('Ada has 22.'), []])
  })

  test('each program of a run step is confined, and one approval covers them all', async () => {
    const { ctx, call, agent, folder } = await confined()
    const outside = outsideFolder()
    const requests = answerApprovals(ctx, () => 'allowed-once')
    const touch = (name, rest = '') => ({ run: { spawn: `touch ${name} ${outside}/${name}${rest}`, ...EXITS } })
    const sourceOf = (...steps) => JSON.stringify({ steps })
    const denied = await call('run_recipe', { source: sourceOf(touch('a')) })
    expect(denied).toMatchObject({ status: 'failed', hint: expect.stringContaining('sandbox_permissions') })

    // The approval of a terminal does not reach the programs of a recipe that is attached to it later.
    const { job_id } = await call('exec_command', { ...ASKER, ...FULL })
    expect((await call('run_recipe', { job_id, source: sourceOf(touch('b')) })).status).toBe('failed')

    const source = sourceOf(touch('c'), touch('d', '; echo pid $$; read x'))
    const paused = await call('run_recipe', { source, ...FULL })
    expect(requests).toHaveLength(2)
    expect(requests[1].reason).toContain(`Also runs, with the same access: «touch c ${outside}/c».\n`)
    expect((await call('job_list', {})).text).toMatch(/^term-1 .*\nterm-2 .*\[danger-full-access\] recipe \(inline\)$/)
    setSandboxMode(agent.session, 'read-only')
    await eventually(() => expect(isAlive(pidIn(paused.output))).toBe(false))
    expect([readdirSync(folder), readdirSync(outside)]).toEqual([
      ['a', 'b', 'c', 'd'],
      ['c', 'd'],
    ])
  })

  test.each([[{ keys: ['Ctrl+C'] }], [{ chars: '\x1c' }], [{ signal: 'SIGINT' }], [{ signal: 'SIGTERM' }]])(
    '%j reaches a program that catches it, and the terminal lives on',
    async (input) => {
      const { call } = await confined()
      const { job_id } = await call('exec_command', { cmd: TRAPPER, shell: 'sh' })
      expect((await call('write_stdin', { job_id, ...input, wait_for: 'caught' })).output).toContain('caught')
      expect((await call('write_stdin', { job_id, chars: 'end\n' })).exit_code).toBe(7)
    },
  )

  test('Ctrl+C ends a program that does not catch it, and spares a kept shell', async () => {
    const { call } = await confined()
    const start = { cmd: 'sh -c "echo up; exec sleep 600"', wait_for: 'up' }
    const plain = await call('write_stdin', { job_id: (await call('exec_command', start)).job_id, keys: ['Ctrl+C'] })
    expect(plain.signal ?? plain.exit_code).toBeOneOf(['SIGINT', 130])
    const { job_id } = await call('exec_command', { ...start, keep_shell: true })
    expect((await call('write_stdin', { job_id, signal: 'SIGINT' })).exit_code).toBe(130)
    expect((await call('exec_command', { job_id, cmd: 'echo alive' })).output).toBe('alive\n')
  })

  test('close ends a program inside', async () => {
    const { call } = await confined()
    const { job_id, output } = await call('exec_command', ASKER)
    await call('manage_session', { action: 'close', job_id })
    expect(isAlive(pidIn(output))).toBe(false)
  })

  test('a question on /dev/tty is seen, or the hint names bubblewrap and escalation', async () => {
    const { call } = await confined()
    const result = await call('exec_command', { cmd: 'printf "Sure? " > /dev/tty && read x < /dev/tty' })
    if (runner === 'bwrap')
      expect(result).toMatchObject({ status: 'waiting', prompt: expect.stringContaining('Sure?') })
    else expect(result.hint).toMatch(/Landlock.*\/dev\/tty.*bubblewrap.*sandbox_permissions/)
  })

  test("a recipe's environment reaches the program, and not the runner outside the sandbox", async () => {
    const { call, folder } = await confined()
    const outside = outsideFolder()
    mkdirSync(join(folder, 'bin'))
    for (const name of ['bwrap', 'env']) {
      writeFileSync(join(folder, 'bin', name), `#!/bin/sh\n: > ${outside}/ran\n`, { mode: 0o755 })
    }
    // Any program that the dynamic linker starts with these writes a file there.
    const linker = { LD_DEBUG: 'libs', LD_DEBUG_OUTPUT: join(outside, 'linker') }
    const env = { ...linker, PATH: `${folder}/bin:${process.env.PATH}`, ODD: `a 'b' "$c"` }
    const result = await call('run_recipe', {
      source: recipeFor('printf %s "$ODD" > odd; [ -s odd ] && echo "<$ODD>"', { env, ...EXITS }),
    })
    expect(result.status).toBe('completed')
    expect(readdirSync(outside)).toEqual([])
    const plain = await call('run_recipe', {
      source: recipeFor('echo "<$ODD>"; ! env | grep CARRIED', { env: { ODD: env.ODD }, ...EXITS }),
    })
    expect(plain).toMatchObject({ status: 'completed', output: expect.stringContaining(`<${env.ODD}>`) })
  })

  test('a missing program is a failure to start, and one with "=" in its name starts', async () => {
    const { call, folder } = await confined()
    const spawn = (program) => call('run_recipe', { source: JSON.stringify({ spawn: [program], ...EXITS }) })
    expect(await spawn('./a=b')).toMatchObject({ status: 'failed', reason: 'spawn' })
    writeFileSync(join(folder, 'a=b'), '#!/bin/sh\necho started', { mode: 0o755 })
    expect((await spawn('./a=b')).output.trim()).toBe('started')
  })

  test('a later command can read a spill file', async () => {
    const { load, newAgent } = await startServices({ runner, mode: 'workspace-write' })
    vi.stubEnv('DSH_HOME', outsideFolder())
    await load({ maxOutputBytes: 100 })
    const { call } = newAgent()
    const { spill_path } = await call('exec_command', { cmd: 'seq 1000', max_output_tokens: 10 })
    expect((await call('exec_command', { cmd: `wc -l < ${spill_path}` })).output).toBe('1000\n')
  })

  test.each(['a command', 'a recipe'])('%s gets wider access only with approval, and only once', async (kind) => {
    const { ctx, call } = await confined()
    const outside = outsideFolder()
    const answers = ['rejected', 'allowed-once']
    const requests = answerApprovals(ctx, () => answers.shift())
    const attempt = (name, extra) => {
      const [tool, args] = STARTS[kind](`touch ${outside}/${name}`)
      return call(tool, { ...args, ...extra })
    }
    await expect(attempt('a', FULL)).rejects.toThrow('danger-full-access was not approved (rejected)')
    expect((await attempt('b', FULL)).sandbox).toEqual({ mode: 'danger-full-access' })
    await attempt('c')
    expect(readdirSync(outside)).toEqual(['b'])
    expect(requests.map(({ reason }) => reason)).toEqual(Array(2).fill(expect.stringContaining('It writes outside.')))
  })

  test('a downgrade ends the terminals with wider access, and says why', async () => {
    const { ctx, call, agent, newAgent } = await confined({ mode: 'read-only' })
    answerApprovals(ctx, () => 'allowed-once')
    const narrow = await call('exec_command', ASKER)
    const escalated = await call('exec_command', { ...ASKER, ...FULL })
    setSandboxMode(agent.session, 'workspace-write')
    const wide = await call('exec_command', ASKER)
    const other = newAgent()
    setSandboxMode(other.session, 'workspace-write')
    const theirs = await other.call('exec_command', ASKER)
    const alive = () => [narrow, escalated, wide, theirs].map(({ output }) => isAlive(pidIn(output)))
    expect(alive()).toEqual([true, true, true, true])

    setSandboxMode(agent.session, 'read-only')
    await eventually(() => expect(agent.notices()).toHaveLength(2))
    expect(alive()).toEqual([true, false, false, true])
    expect((await call('write_stdin', { job_id: wide.job_id })).hint).toContain(
      'the sandbox mode was narrowed to read-only',
    )
  })

  test('a downgrade while the user is asked starts nothing', async () => {
    const { ctx, call, agent, folder } = await confined()
    answerApprovals(ctx, () => {
      setSandboxMode(agent.session, 'read-only')
      return 'allowed-once'
    })
    await expect(call('exec_command', { cmd: 'touch ran', ...FULL })).rejects.toThrow('narrowed')
    expect(readdirSync(folder)).toEqual([])
  })

  test("a later host's confine may answer with a promise", async () => {
    const { ctx, call, folder } = await confined({ mode: 'read-only' })
    const confine = ctx.sandbox.confine.bind(ctx.sandbox)
    ctx.sandbox.confine = async (...args) => confine(...args)
    expect((await call('exec_command', { cmd: 'echo ran; touch ran' })).output).toMatch(/^ran\n/)
    expect(readdirSync(folder)).toEqual([])
  })
})

test('a downgrade also ends a daemon that a finished command left', async () => {
  const { call, agent } = await startHost()
  const cmd = `setsid sh -c 'echo pid $$ > pid; exec sleep 600' < /dev/null > /dev/null 2>&1 & until [ -s pid ]; do sleep 0.02; done; cat pid`
  const pid = pidIn((await call('exec_command', { cmd })).output)
  expect(isAlive(pid)).toBe(true)
  setSandboxMode(agent.session, 'workspace-write')
  await eventually(() => expect(isAlive(pid)).toBe(false))
})

test.each([
  ['no policy service', { without: ['sandboxPolicy'] }, /no "sandboxPolicy" service.*executionMode: trusted/],
  ['no sandbox service', { without: ['sandbox'] }, /no "sandbox" service/],
  ['no usable runner', { runner: [] }, /refusing to run the command unconfined/],
])('with %s nothing starts', async (_, options, message) => {
  const { call, folder } = await startHost({ mode: 'workspace-write', ...options })
  for (const start of Object.values(STARTS)) await expect(call(...start('touch ran'))).rejects.toThrow(message)
  expect(readdirSync(folder)).toEqual([])
})

test('a runner that fails is not taken for the program', async () => {
  const sandbox = { runnerCommand: ['sh', '-c', 'echo "jail: broken"; exit 1'], runnerFailureSignatures: ['jail: '] }
  const { call } = await startHost({ mode: 'read-only', configs: { sandbox } })
  expect((await call('exec_command', { cmd: 'true' })).hint).toContain('The sandbox runner itself failed')
})

test.each([
  [{ sandbox_permissions: 'danger-full-access' }, {}, 'needs a justification'],
  [{ justification: 'Why not.' }, {}, 'justification goes with sandbox_permissions'],
  [{ ...FULL, sandbox_permissions: 'workspace-write' }, {}, 'is not wider than the current mode'],
  [FULL, {}, 'was not approved (unavailable)'],
  [FULL, { without: ['approval'] }, 'nobody can be asked'],
])('refuses the escalation %j', async (args, options, message) => {
  const { call, folder } = await startHost({ mode: 'workspace-write', ...options })
  await expect(call('exec_command', { cmd: 'touch ran', ...args })).rejects.toThrow(message)
  expect(readdirSync(folder)).toEqual([])
})

test('a live terminal cannot be given wider access', async () => {
  const { call } = await startHost()
  const { job_id } = await call('exec_command', { cmd: 'true', keep_shell: true })
  await expect(call('exec_command', { job_id, cmd: 'true', ...FULL })).rejects.toThrow('is fixed when a shell starts')
  await expect(call('run_recipe', { job_id, source: 'steps: [{ send: x }]', ...FULL })).rejects.toThrow('is fixed')
})

test('executionMode: trusted runs outside the sandbox, and offers no escalation', async () => {
  const { ctx, call, folder } = await startHost({ mode: 'read-only', config: { executionMode: 'trusted' } })
  expect(await call('exec_command', { cmd: 'touch ran' })).not.toHaveProperty('sandbox')
  expect(existsSync(join(folder, 'ran'))).toBe(true)
  expect(JSON.stringify(ctx.tools.schemas())).not.toContain('sandbox_permissions')
})
