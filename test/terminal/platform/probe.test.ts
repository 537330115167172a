import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { CAN_SEE_ACTIVITY } from '../../../src/terminal/platform/linux/activity.js'
import { Probe } from '../../../src/terminal/platform/linux/probe.js'
import { needs } from '../../support/programs.js'
import { node, open, sh } from '../../support/terminals.js'

const python = (source) => ['python3', '-c', source]

describe.runIf(CAN_SEE_ACTIVITY && needs('python3'))('the sign of a program that', () => {
  test.each([
    ['reads its input', 'strong', sh('echo ready; read line')],
    ['reads /dev/tty', 'strong', sh('echo ready; cat /dev/tty < /dev/null')],
    ['reads at the head of a pipeline', 'strong', sh('echo ready; cat | cat')],
    ['selects on the terminal alone', 'strong', python('import select; print("ready"); select.select([0], [], [])')],
    ['polls with a timeout', 'weak', python('import select; print("ready"); select.select([0], [], [], 600)')],
    ['has the terminal in an event loop', 'weak', node('process.stdin.resume(); console.log("ready")')],
    ['reads while its child works', 'weak', sh('sleep 600 & echo ready; read line')],
    ['sleeps', 'busy', sh('echo ready; exec sleep 600')],
    ['computes', 'busy', sh('echo ready; while :; do :; done')],
    ['reads a pipe', 'busy', sh('echo ready; sleep 600 | cat')],
  ])('%s is %s', async (_, expected, argv) => {
    const { terminal } = open(argv)
    // A program is busy on its way to any wait, so only a sign that lasts counts.
    let signs = []
    terminal.on('quiet', ({ wait }) => {
      signs = terminal.transcript.slice(0).includes('ready') ? [...signs, wait].slice(-3) : []
    })
    await vi.waitFor(
      () => {
        expect(terminal.readiness().quietMs).toBeGreaterThan(200)
        expect(signs).toEqual([expected, expected, expected])
      },
      { timeout: 50_000 },
    )
  })
})

describe.runIf(CAN_SEE_ACTIVITY && needs('python3'))('the silence that is foreseen of a program that', () => {
  const polling = (more, timeout = '') =>
    python(
      `import select, socket, threading, time\np = select.poll(); p.register(0, select.POLLIN); ${more}\np.poll(${timeout})`,
    )

  test.each([
    ['waits for nothing but keys', Infinity, python('input()')],
    ['has set a timer', 600_000, polling('', 600_000)],
    ['also listens to a socket', 0, polling('a, b = socket.socketpair(); p.register(a, select.POLLIN)')],
    ['has another thread that sleeps', 0, polling('threading.Thread(target=time.sleep, args=[600]).start()')],
  ])('%s is %d', async (_, expected, argv) => {
    const probe = new Probe(open(argv).terminal.pid, (file) => file.isCharacterDevice())
    onTestFinished(() => probe.dispose())
    await vi.waitUntil(() => probe.inputWait() !== 'busy', { timeout: 50_000 })
    expect(probe.silentMs()).toBe(expected)
  })
})

describe.runIf(CAN_SEE_ACTIVITY && needs('socat'))('whether a program runs behind a relay, for', () => {
  const relayed = (script) => ['socat', '-,rawer', `SYSTEM:echo ready; ${script},pty,setsid,ctty`]
  const spin = 'while true; do true; done'

  test.each([
    ['one that computes there', true, relayed(spin)],
    ['one that reads there', false, relayed('read line')],
    ['a job in the background', false, sh(`${spin} & echo ready; read line`)],
  ])('%s, is %s', async (_, runsBehindRelay, argv) => {
    const { terminal } = open(argv)
    await vi.waitUntil(() => terminal.transcript.slice(0).includes('ready'), { timeout: 50_000 })
    const settled = { wait: 'weak', runsBehindRelay, settled: true }
    await vi.waitFor(() => expect(terminal.readiness()).toMatchObject(settled), { timeout: 50_000 })
  })
})

describe.runIf(CAN_SEE_ACTIVITY)('a reader that has not run since Enter', () => {
  async function justAfterEnter() {
    const { terminal } = open(['cat'])
    const probe = new Probe(terminal.pid, (file) => file.isCharacterDevice())
    const now = vi.spyOn(performance, 'now')
    onTestFinished(() => {
      now.mockRestore()
      probe.dispose()
    })
    await vi.waitUntil(() => probe.inputWait() === 'strong', { timeout: 50_000 })
    now.mockReturnValue(0)
    probe.expectWaking()
    expect([probe.listening(), probe.inputWait()]).toEqual([false, 'busy'])
    return { terminal, probe, now }
  }

  test('is busy until it has', async () => {
    const { terminal, probe } = await justAfterEnter()
    await terminal.input({ kind: 'raw', text: '\r' })
    await vi.waitUntil(() => probe.listening(), { timeout: 50_000 })
    expect(probe.inputWait()).toBe('strong')
  })

  test('is not waited for without end', async () => {
    const { probe, now } = await justAfterEnter()
    now.mockReturnValue(1000)
    expect(probe.inputWait()).toBe('strong')
  })
})
