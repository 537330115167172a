import { existsSync, mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { ASKER, eventually, GATE, isAlive, numbers, pidIn, recipeFor, release } from '../tools/support.js'
import { startHost, startServices } from './support.js'

const spillFolder = () => join(process.env.DSH_HOME, 'dsh-expect', 'spill')

test.each([[[]], [['jobs', 'jobTools']]])(
  'terminals end with their agent, and only with it (without %j)',
  async (without) => {
    const { call, agent, newAgent } = await startHost({ without })
    const other = newAgent()
    const mine = await call('exec_command', ASKER)
    const theirs = await other.call('exec_command', ASKER)
    await expect(other.call('write_stdin', { job_id: mine.job_id, chars: '\n' })).rejects.toThrow(
      'you have no terminal',
    )
    await agent.dispose()
    expect([mine, theirs].map(({ output }) => isAlive(pidIn(output)))).toEqual([false, true])
    expect(agent.notices()).toEqual([])
  },
)

test('a reload ends every terminal, settles its job, and never reuses its id', async () => {
  const { ctx, call, agent, fiber, load } = await startHost({ configs: { jobs: { maxConcurrentJobsPerOwner: 1 } } })
  const before = [await call('exec_command', ASKER), await call('exec_command', ASKER)]
  await fiber.dispose()
  expect(before.map(({ output }) => isAlive(pidIn(output)))).toEqual([false, false])
  expect(ctx.tools.get('exec_command')).toBeUndefined()
  expect([ctx.commands.list(agent), await ctx.skills.list(), agent.notices()]).toEqual([[], [], []])
  expect((await call('job_list', {})).text).toMatch(/^term-1 \[term\] killed/)
  await load()
  const after = [await call('exec_command', ASKER), await call('exec_command', ASKER)]
  expect(new Set([...before, ...after].map(({ job_id }) => job_id)).size).toBe(4)
})

test("an aborted call ends its program, through the host's registry", async () => {
  const { call, folder } = await startHost()
  const controller = new AbortController()
  const pending = call('exec_command', { cmd: 'echo pid $$ > pid; sleep 600' }, controller.signal)
  const pid = await eventually(() => pidIn(readFileSync(join(folder, 'pid'), 'utf8')))
  controller.abort()
  await expect(pending).rejects.toThrow('Stopped. The command was ended')
  expect(isAlive(pid)).toBe(false)
})

test('a reload releases calls that wait, ends a paused run, and removes spill files', async () => {
  const { call, fiber, folder } = await startHost({ config: { maxOutputBytes: 100 } })
  const paused = await call('run_recipe', { source: recipeFor(ASKER.cmd, { steps: [{ expect: 'never' }] }) })
  await call('exec_command', { cmd: 'seq 1000', max_output_tokens: 1 })
  expect(readdirSync(spillFolder())).toHaveLength(1)
  const calls = [
    call('exec_command', { cmd: 'touch a; sleep 600' }),
    call('run_recipe', { source: recipeFor('touch b; sleep 600', { steps: [{ expect: 'never' }] }) }),
  ]
  await eventually(() => expect(readdirSync(folder)).toEqual(['a', 'b']))
  await fiber.dispose()
  expect(await Promise.all(calls)).toMatchObject([{ status: 'exited' }, { status: 'failed', reason: 'killed' }])
  expect([isAlive(pidIn(paused.output)), readdirSync(spillFolder())]).toEqual([false, []])
})

test('spill files that a killed host left are removed after a week', async () => {
  const { load } = await startServices()
  mkdirSync(spillFolder(), { recursive: true })
  for (const [name, days] of Object.entries({ recent: 6, stale: 8 })) {
    const written = new Date(Date.now() - days * 24 * 3600_000)
    writeFileSync(join(spillFolder(), name), '')
    utimesSync(join(spillFolder(), name), written, written)
  }
  await load()
  await eventually(() => expect(readdirSync(spillFolder())).toEqual(['recent']))
})

test("no tool, ours or the host's, reaches another agent's terminal", async () => {
  const { call, newAgent } = await startHost()
  const { job_id } = await call('exec_command', { cmd: 'read -p "Name: " x; echo "got $x"', keep_shell: true })
  const other = newAgent()
  const attempts = [
    ['write_stdin', { chars: 'theirs\n' }],
    ['exec_command', { cmd: 'true' }],
    ['run_recipe', { source: 'steps: [{ send: theirs }]' }],
    ['manage_session', { action: 'peek' }],
    ['draft_recipe', {}],
    ['job_output', {}],
    ['job_kill', {}],
  ]
  for (const [tool, args] of attempts) await expect(other.call(tool, { job_id, ...args })).rejects.toThrow(job_id)
  expect((await other.call('job_list', {})).text).not.toContain(job_id)
  expect((await call('write_stdin', { job_id, chars: 'mine\n' })).output).toContain('got mine')
})

describe.each([
  ['a terminal', true],
  ['pipes', false],
])('on %s', (_, tty) => {
  test('parallel calls each get the reply to their own input', async () => {
    const { call } = await startHost()
    const { job_id } = await call('exec_command', { cmd: 'while read x; do echo "hello $x"; done', tty })
    const names = ['Ann', 'Bob', 'Cy', 'Di']
    const results = await Promise.all(names.map((name) => call('write_stdin', { job_id, chars: `${name}\n` })))
    expect(results.map(({ output }) => output.match(/hello \w+/g))).toEqual(names.map((name) => [`hello ${name}`]))
  })

  test('input that an exit cuts short reaches no other program', async () => {
    const { call } = await startHost()
    const { job_id } = await call('exec_command', { cmd: 'read x; exit 5', tty })
    const ended = await call('write_stdin', { job_id, chars: numbers(100_000) })
    expect(ended).toMatchObject({ status: 'exited', exit_code: 5 })
    if (tty) expect(ended.hint).toBe('The program ended before all of the input was typed.')
    const next = await call('exec_command', { cmd: 'read x; echo "got $x"', tty })
    expect((await call('write_stdin', { job_id: next.job_id, chars: 'own\n' })).output).toContain('got own\n')
  })

  test.each([
    ['many lines', numbers(100_000)],
    ['one line', 'x'.repeat(1_000_000)],
  ])('a program that never reads %s holds up neither the call nor a signal', async (_, chars) => {
    const { call } = await startHost()
    const { job_id } = await call('exec_command', { cmd: 'echo up; exec sleep 600', wait_for: 'up', tty })
    expect((await call('write_stdin', { job_id, chars, yield_time_ms: 10 })).status).toBe('running')
    expect((await call('write_stdin', { job_id, signal: 'SIGTERM' })).signal).toBe('SIGTERM')
  })

  test('job_kill ends a program that ignores SIGTERM, and its child', async () => {
    const { call } = await startHost()
    const cmd = 'trap "" TERM HUP; sleep 600 & echo pid $!; wait'
    const { job_id, output } = await call('exec_command', { cmd, wait_for: '\n', tty })
    await call('job_kill', { job_id })
    expect((await call('job_output', { job_id, wait: true })).job).toMatchObject({ detail: 'signal: SIGKILL' })
    await eventually(() => expect(isAlive(pidIn(output))).toBe(false))
  })

  test('a daemon that keeps the output open does not hold up the exit, and ends with the agent', async () => {
    const { call, agent } = await startHost()
    const daemon = `setsid sh -c 'trap "" TERM HUP; echo pid $$ > pid; exec sleep 600' &`
    const result = await call('exec_command', { cmd: `${daemon} until [ -s pid ]; do sleep 0.02; done; cat pid`, tty })
    expect(result).toMatchObject({ status: 'exited', exit_code: 0 })
    expect(isAlive(pidIn(result.output))).toBe(true)
    await agent.dispose()
    expect(isAlive(pidIn(result.output))).toBe(false)
  })
})

test('input that outlasts its call goes on being typed, and all of it arrives', async () => {
  const { call, folder } = await startHost()
  const { job_id } = await call('exec_command', { cmd: `echo up; ${GATE}; head -n 400 > typed`, wait_for: 'up' })
  const chars = numbers(400).replaceAll('\n', ` ${'x'.repeat(60)}\n`)
  expect((await call('write_stdin', { job_id, chars, yield_time_ms: 0 })).hint).toContain('still being typed')
  release(folder)
  await eventually(() => expect(readFileSync(join(folder, 'typed'), 'utf8')).toBe(chars))
})

describe("an answer for a kept shell's command never runs as a command", () => {
  async function ask(cmd) {
    const host = await startHost()
    const { job_id } = await host.call('exec_command', { cmd, keep_shell: true, wait_for: 'Sure' })
    async function ran() {
      await host.call('exec_command', { job_id, cmd: 'true' })
      return existsSync(join(host.folder, 'ran'))
    }
    return { ...host, ran, type: (chars) => host.call('write_stdin', { job_id, chars }) }
  }

  test('when it ended between calls', async () => {
    const { agent, folder, type, ran } = await ask(`echo Sure; ${GATE}`)
    release(folder)
    await eventually(() => expect(agent.notices()).toHaveLength(1))
    const hint = 'The command had already ended, so this was not typed.'
    expect(await type('touch ran\n')).toMatchObject({ status: 'exited', exit_code: 0, hint })
    expect(await ran()).toBe(false)
  })

  test('when a recipe is started too late', async () => {
    const { agent, call, folder, ran } = await ask(`printf "Sure? "; ${GATE}`)
    release(folder)
    await eventually(() => expect(agent.notices()).toHaveLength(1))
    const source = 'steps: [{ expect: Sure, send: touch ran }]'
    await expect(call('run_recipe', { job_id: 'term-1', source })).rejects.toThrow('the command in term-1 has ended')
    expect(await ran()).toBe(false)
  })

  test('when it ends during the write', async () => {
    const { type, ran } = await ask('read -p "Sure? " x')
    await type('yes\ntouch ran\n')
    expect(await ran()).toBe(false)
  })

  test('when it ends during a parallel call', async () => {
    const { type, ran } = await ask('read -p "Sure? " x')
    await Promise.all([type('yes\n'), type('touch ran\n')])
    expect(await ran()).toBe(false)
  })
})
