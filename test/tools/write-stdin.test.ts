import { expect, test, vi } from 'vitest'
import { needs } from '../support/programs.js'
import { eventually, GATE, release, useTools } from './support.js'

const GREETER = 'while read -p "Name: " name; do echo "hello $name"; done'

test('types a line and returns at the next prompt; session_id names the same terminal', async () => {
  const { exec, write } = useTools()
  await exec({ cmd: GREETER })
  const result = await write({ session_id: 1, chars: 'Ann\n' })
  expect(result).toMatchObject({ status: 'waiting', job_id: 'term-1' })
  expect(result.output).toContain('hello Ann\n')
  expect(await write({ job_id: 'term-1', keys: ['Ctrl+D'] })).toMatchObject({ status: 'exited', exit_code: 0 })
})

test('a finished job answers a poll again, and takes no input', async () => {
  const { exec, write } = useTools()
  const { job_id } = await exec({ cmd: 'read x; exit 4' })
  await write({ job_id, chars: '\n' })
  expect((await write({ job_id })).text).toBe('Exited with code 4.\n(no new output)\n[status: exited]\n[exit code: 4]')
  expect((await write({ job_id, chars: 'late\n' })).hint).toBe('The program had already ended, so this was not typed.')
})

test('wait_for finds what arrived between two calls, but neither old output nor our echo', async () => {
  const { exec, write, manage, folder } = useTools()
  const { job_id } = await exec({ cmd: `echo ready; ${GATE}; echo later; sleep 600`, wait_for: 'ready\n' })
  release(folder)
  await eventually(async () => expect((await manage({ action: 'peek', job_id })).output).toContain('later'))
  expect((await write({ job_id, wait_for: 'later' })).output).toBe('later\n')
  const waited = await write({ job_id, chars: 'later\n', wait_for: 'later', yield_time_ms: 300 })
  expect(waited.wall_time_seconds).toBeGreaterThanOrEqual(0.25)
})

test('without yield_time_ms a poll returns after pollYieldTimeMs of quiet', async () => {
  const { exec, write } = useTools({ pollYieldTimeMs: 20 })
  const { job_id } = await exec({ cmd: 'sleep 600', yield_time_ms: 0 })
  expect((await write({ job_id })).status).toBe('running')
})

test('the next page of a live program comes without a wait', async () => {
  const { exec, write } = useTools()
  const first = await exec({ cmd: 'seq 100; sleep 600', wait_for: '100\n', max_output_tokens: 1 })
  expect(first.output).toBe('1\n2\n')
  expect((await write({ job_id: first.job_id, max_output_tokens: 1 })).output).toBe('3\n4\n')
})

test('a full-screen program comes with its screen, and any other on request', async () => {
  const { exec, write } = useTools()
  const full = await exec({
    cmd: `printf '\\033[?1049h\\033[2;3HMenu'; read x; printf '\\033[?1049l'; read -p 'Plain: ' x`,
  })
  expect(full.screen).toBe('\n  Menu')
  expect(await write({ job_id: full.job_id, keys: ['Enter'] })).not.toHaveProperty('screen')
  expect((await write({ job_id: full.job_id, screen: true })).text).toContain('[screen]\nPlain:')
})

test.runIf(needs('whiptail'))('a menu that marks its selection by colour has that row named', async () => {
  const { exec, write } = useTools()
  const { job_id, text } = await exec({ cmd: 'whiptail --menu Pick 10 30 3 a Apple b Berry' })
  expect(text).toMatch(/^.*focus: a\b/)
  expect((await write({ job_id, keys: ['Down'] })).text).toMatch(/^.*focus: b +Berry/)
})

test.each([[{ signal: 'SIGINT' }], [{ keys: ['Ctrl+C'] }], [{ chars: '\x03' }]])(
  '%j does not queue behind a call that waits',
  async (interrupt) => {
    const { exec, write, manage } = useTools()
    const { job_id } = await exec({ cmd: 'read x; echo busy; exec sleep 600' })
    const waiting = write({ job_id, chars: '\n' })
    await eventually(async () => expect((await manage({ action: 'peek', job_id })).output).toContain('busy'))
    const results = await Promise.all([waiting, write({ job_id, ...interrupt })])
    expect(results.map(({ signal }) => signal)).toEqual(['SIGINT', 'SIGINT'])
  },
)

test('an aborted call leaves the program alive and its output unread, and a queued one types nothing', async () => {
  const { exec, write, manage, folder } = useTools()
  const { job_id } = await exec({ cmd: `read x; echo one; ${GATE}; read x; echo "two $x"` })
  const controller = new AbortController()
  const calls = ['\n', 'queued\n'].map((chars) => write({ job_id, chars }, { signal: controller.signal }))
  await eventually(async () => expect((await manage({ action: 'peek', job_id })).output).toContain('one'))
  controller.abort(new Error('stop'))
  expect((await Promise.allSettled(calls)).map(({ reason }) => reason.message)).toEqual(['stop', 'stop'])
  release(folder)
  expect((await write({ job_id })).output).toContain('one\n')
  expect((await write({ job_id, chars: 'mine\n' })).output).toContain('two mine\n')
})

test('a terminal is probed only while a call waits on it', async () => {
  const { exec, write, sessions } = useTools()
  const { job_id } = await exec({ cmd: GREETER })
  const { terminal } = sessions.find(job_id)
  const on = terminal.on.bind(terminal)
  const counts = { added: 0, removed: 0 }
  vi.spyOn(terminal, 'on').mockImplementation((name, listener) => {
    const stop = on(name, listener)
    if (name !== 'quiet') return stop
    counts.added++
    return () => {
      counts.removed++
      stop()
    }
  })
  await write({ job_id, chars: 'Ann\n' })
  expect(counts).toEqual({ added: 1, removed: 1 })
})

test.each([
  [{ job_id: undefined }, 'job_id is required'],
  [{ job_id: 'term-9' }, /no terminal "term-9".* Yours: term-1/],
  [{ session_id: 2 }, 'job_id is term-1 but session_id means term-2'],
  [{ keys: ['Entr'] }, 'Entr'],
  [{ keys: [1] }, 'keys[0]: expected a string, found 1'],
  [{ signal: 'SIGWHAT' }, 'SIGWHAT'],
  [{ wait_for: '(' }, /\(/],
  [{ secret: 'X' }, 'give chars or secret, not both'],
])('refuses %j before anything is typed', async (args, message) => {
  const { exec, write, sessions } = useTools()
  const { job_id } = await exec({ cmd: GREETER })
  await expect(write({ job_id, chars: 'Ann\n', ...args })).rejects.toThrow(message)
  expect(sessions.find(job_id).terminal.lastInput.count).toBe(0)
})

test.each([[{ keys: ['Ctrl+C'] }], [{ signal: 'SIGINT' }]])(
  'a program that catches %j is not taken to wait until it has done so',
  async (input) => {
    const { exec, write } = useTools()
    const { job_id } = await exec({ cmd: 'trap "echo caught" INT; while :; do printf "> "; read x; done', shell: 'sh' })
    for (let round = 0; round < 8; round++) expect((await write({ job_id, ...input })).output).toContain('caught')
  },
)
