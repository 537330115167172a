import { setImmediate } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { eventually, GATE, isAlive, numbers, pidIn, recipeFor, release } from '../tools/support.js'
import { startHost } from './support.js'

const SLOW = { cmd: `echo one; ${GATE}; echo two`, wait_for: 'one\n' }

/** Waits, without reading it, until the first terminal shows `state` and any notice has gone out. */
async function settle(call, state) {
  await eventually(async () => expect((await call('manage_session', { action: 'list' })).text).toContain(state))
  await setImmediate()
}

test('only a command that outlives its wait becomes a job, under the same id', async () => {
  const { call } = await startHost()
  await call('exec_command', { cmd: 'true' })
  expect((await call('exec_command', { cmd: 'read x' })).job_id).toBe('term-1')
  expect((await call('job_list', {})).text).toBe('term-1 [term] running — read x')
})

test('job_output and write_stdin share the output, and lose none of it', async () => {
  const { call } = await startHost({ config: { defaultMaxOutputTokens: 25 } })
  const { job_id, output } = await call('exec_command', { cmd: 'seq 200' })
  let joined = output
  while (!joined.endsWith('\n200\n')) {
    joined += (await call('job_output', { job_id })).text.split('[')[0]
    joined += (await call('write_stdin', { job_id })).output
  }
  expect(joined).toBe(numbers(200))
})

test('job_kill ends the process, with no notice', async () => {
  const { call, agent } = await startHost()
  const { job_id, output } = await call('exec_command', { cmd: 'echo pid $$; read x' })
  await call('job_kill', { job_id })
  expect((await call('job_output', { job_id, wait: true })).job.status).toBe('killed')
  expect(isAlive(pidIn(output))).toBe(false)
  await setImmediate()
  expect(agent.notices()).toEqual([])
})

test.each([
  ['without a jobs service', { without: ['jobs', 'jobTools'] }, 0],
  ['without the job tools', { without: ['jobTools'] }, 0],
  ["past the host's limit", { configs: { jobs: { maxConcurrentJobsPerOwner: 1 } } }, 1],
  ['when the last jobs are left to the host', {}, 7],
])('%s a terminal works under an id of our own', async (_, options, listed) => {
  const { call, agent, folder } = await startHost(options)
  for (let count = 1; count <= listed; count++) {
    expect((await call('exec_command', { cmd: 'read x' })).job_id).toBe(`term-${count}`)
  }
  const { job_id, hint } = await call('exec_command', SLOW)
  expect(job_id).toMatch(/^term-1\d{6}$/)
  expect(hint).toBe('The job_* tools cannot see this terminal.')
  release(folder)
  await eventually(() => expect(agent.notices()).toHaveLength(1))
  expect(await call('write_stdin', { session_id: Number(job_id.slice(5)) })).toMatchObject({ output: 'two\n' })
})

test.each([
  [3, 'plugin'],
  [4, 'plugin:dsh-expect'],
])('in a session of format %i, a notice has the kind %s', async (version, kind) => {
  const { call, agent, folder } = await startHost()
  await call('exec_command', SLOW)
  Object.defineProperty(agent.session, 'header', { value: { ...agent.session.header, version } })
  release(folder)
  await eventually(() => expect(agent.inbox.nextStep).toMatchObject([{ source: { kind } }]))
})

test.each([
  ['with each call', (wait) => ({ wait: async (id, _, caller) => wait(caller, id) })],
  ['through forCaller', (wait) => ({ forCaller: (caller) => ({ wait: async (id) => wait(caller, id) }) })],
])('a later host, which takes the session id %s, has output pushed to it', async (_, access) => {
  const { ctx, call, agent, folder } = await startHost({ without: ['jobs', 'jobTools'] })
  const id = 'term-4f2a'
  const job = { output: '' }
  ctx.provide('jobs', {
    start({ owner, run }) {
      Object.assign(job, { owner }, run({ id, append: (text) => (job.output += text), updateProgress() {} }))
      return id
    },
    ...access((...awaitedBy) => Object.assign(job, { awaitedBy })),
  })
  expect((await call('exec_command', { ...SLOW, cmd: `${SLOW.cmd}; read x` })).job_id).toBe(id)
  release(folder)
  await eventually(() => expect(job.output).toBe('one\ntwo\n'))
  expect((await call('write_stdin', { job_id: id })).output).toBe('two\n')
  job.cancel()
  expect((await job.done).status).toBe('killed')
  expect([job.owner, job.awaitedBy]).toEqual([agent.id, [agent.id, id]])
})

const STEPS = { steps: [{ expect: 'two' }] }

test.each([
  ['a process ends', 'exec_command', { cmd: `${GATE}; exit 3` }, '[exit code: 3]', /exited with code 3\. Read its/],
  [
    "a kept shell's command ends",
    'exec_command',
    { cmd: GATE, keep_shell: true },
    'idle',
    /the command exited with code 0/,
  ],
  [
    'a run ends',
    'run_recipe',
    { source: recipeFor(`${GATE}; echo two`, STEPS) },
    '[recipe: completed]',
    /recipe completed/,
  ],
  ['a run fails', 'run_recipe', { source: recipeFor(GATE, STEPS) }, '[recipe: failed]', /recipe failed \(exited\)/],
  [
    'a run pauses',
    'run_recipe',
    { source: recipeFor(`${GATE}; read -p "Name: " x`, STEPS) },
    '[recipe: yielded]',
    /recipe paused \(unexpected_prompt\)\. Call run_recipe.*\nQuestion \(text\): Name:$/s,
  ],
])('one notice when %s between calls, taken back once the agent has looked', async (_, tool, args, state, text) => {
  const { call, agent, folder } = await startHost()
  const { job_id } = await call(tool, { ...args, yield_time_ms: 0 })
  release(folder)
  await settle(call, state)
  expect(agent.notices()).toEqual([expect.stringMatching(text)])
  expect(agent.notices()[0]).toMatch(/^term-1 /)
  await call(tool === 'run_recipe' ? tool : 'write_stdin', { job_id })
  await setImmediate()
  expect(agent.notices()).toEqual([])
})

test.each([
  ['write_stdin', {}],
  ['job_output', { wait: true }],
])('no notice when %s was waiting', async (tool, args) => {
  const { call, agent, folder } = await startHost()
  const { job_id } = await call('exec_command', SLOW)
  const waiting = call(tool, { job_id, ...args })
  release(folder)
  expect((await waiting).text).toContain('two\n')
  await setImmediate()
  expect(agent.notices()).toEqual([])
})

test('no notice with notify: false', async () => {
  const { call, agent, folder } = await startHost()
  await call('exec_command', { ...SLOW, notify: false })
  release(folder)
  await settle(call, '[exit code: 0]')
  expect(agent.notices()).toEqual([])
})

test('notices wake an idle agent three times, then only after the person has spoken', async () => {
  const { ctx, call, agent, folder } = await startHost()
  agent.status = 'idle'
  async function finishOne() {
    const before = agent.notices().length
    await call('exec_command', SLOW)
    release(folder)
    await eventually(() => expect(agent.notices()).toHaveLength(before + 1))
    return agent.inbox.nextTurn.length
  }
  expect([await finishOne(), await finishOne(), await finishOne(), await finishOne()]).toEqual([1, 2, 3, 3])
  ctx.emit('agent/inbox/claimed', { agent, message: { source: { kind: 'user' } }, turn: 2 })
  expect(await finishOne()).toBe(4)
})
