import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { MAX_INPUT_BYTES } from '../../../src/terminal/limits.js'
import { CAN_SEE_ACTIVITY } from '../../../src/terminal/platform/linux/activity.js'
import { statOf } from '../../../src/terminal/platform/linux/proc.js'
import { node, open, sh, untilExit, untilShown } from '../../support/terminals.js'

const LINUX = process.platform === 'linux'
const PATIENTLY = { timeout: 50_000 }

async function outputOf(argv, options) {
  const { terminal } = open(argv, options)
  await untilExit(terminal)
  return terminal.transcript.slice(0)
}

const untilPrinted = (terminal, text) =>
  vi.waitFor(() => expect(terminal.transcript.slice(0)).toContain(text), PATIENTLY)

describe.each([
  ['a PTY', true],
  ['pipes', false],
])('on %s', (_, tty) => {
  test('no output is lost at exit, and no character is broken', async () => {
    const program = sh('yes é日🔑 | head -n 20000')
    const outputs = await Promise.all(Array.from({ length: 30 }, () => outputOf(program, { tty })))
    expect(outputs.filter((output) => output !== 'é日🔑\n'.repeat(20_000))).toHaveLength(0)
  })

  test.each([
    ['exit 7', { code: 7 }],
    ['kill -TERM $$', { signal: 'SIGTERM' }],
  ])('%s ends with %j', async (script, exit) => {
    expect(await untilExit(open(sh(script), { tty }).terminal)).toEqual(exit)
  })

  test.each([
    [['no-such-program'], {}, 'cannot start no-such-program: not found on PATH'],
    [['./missing'], {}, 'cannot start ./missing: no such executable file'],
    [['sh'], { cwd: '/no/such' }, 'the directory /no/such does not exist'],
    [['echo', 'a\0b'], {}, 'NUL'],
  ])('%j with %j is refused before it starts', (argv, options, message) => {
    expect(() => open(argv, { tty, ...options })).toThrow(message)
  })

  test.runIf(LINUX)("a program has no handle on another's terminal", async () => {
    open(['cat'])
    const files = await outputOf(sh('ls -l /proc/$$/fd'), { tty })
    expect(files).toMatch(/ 0 -> /)
    expect(files).not.toContain('ptmx')
  })

  test.runIf(LINUX)('closing ends children that ignore signals or have a terminal of their own', async () => {
    const script = `trap '' HUP TERM; nohup sleep 600 >/dev/null 2>&1 & echo $! > pids
      script -qc 'echo $$ >> pids; exec sleep 600' /dev/null </dev/null & until [ $(wc -l < pids) = 2 ]; do sleep 0.02; done;
      echo $$ >> pids; echo ready; exec sleep 600`
    const { terminal, cwd } = open(sh(script), { tty })
    await untilPrinted(terminal, 'ready')
    const pids = readFileSync(join(cwd, 'pids'), 'utf8').trim().split('\n').map(Number)
    const living = () => pids.filter((pid) => (statOf(pid)?.state ?? 'Z') !== 'Z')
    expect(living()).toHaveLength(3)
    await terminal.close()
    expect(living()).toEqual([])
    expect(terminal.exit).toEqual({ signal: 'SIGKILL' })
  })

  test.runIf(CAN_SEE_ACTIVITY)('a wait for input is not reported ahead of its prompt', async () => {
    const { terminal } = open(sh('printf "one> "; read line; printf "two> "; read line'), { tty })
    await untilShown(terminal, 'one>')
    await terminal.input({ kind: 'raw', text: '\n' })
    // The event loop does not turn, as in a host that is busy.
    const prompted = () => terminal.readiness().wait === 'strong' && terminal.transcript.slice(0).includes('two>')
    for (const started = Date.now(); !prompted(); ) expect(Date.now() - started).toBeLessThan(PATIENTLY.timeout)
  })

  test('closing lets a script clean up', async () => {
    const { terminal, cwd } = open(sh('trap "sleep 0.05 && touch cleaned; exit" TERM; echo ready; read line'), { tty })
    await untilPrinted(terminal, 'ready')
    await terminal.close()
    expect(readdirSync(cwd)).toEqual(['cleaned'])
  })

  test('input past the limit is refused whole', async () => {
    const { terminal } = open(['cat'], { tty })
    await expect(terminal.input({ kind: 'raw', text: 'x'.repeat(MAX_INPUT_BYTES + 1) })).rejects.toThrow(
      'too much input',
    )
    expect(terminal.lastInput.count).toBe(0)
  })
})

test('input and a resize for a program that has ended do not reach the next one', async () => {
  for (let round = 0; round < 10; round++) {
    const { terminal: first } = open(sh('stty raw -echo; echo ready; exec sleep 600'))
    await untilPrinted(first, 'ready')
    await first.input({ kind: 'raw', text: 'stale\r'.repeat(50_000) })
    await first.close()
    const { terminal: second } = open(sh('printf "> "; read line; echo "$line $(stty size)"'))
    first.resize({ rows: 5, cols: 9 })
    await first.input({ kind: 'raw', text: 'stale\r' })
    await untilShown(second, '>')
    await second.input({ kind: 'text', text: 'fresh\n' })
    await untilExit(second)
    expect(second.transcript.slice(0)).toContain('fresh 24 80')
  }
})

test('a resize reaches the program', async () => {
  const { terminal } = open(
    node(
      `process.stdout.on('resize', () => console.log('now', process.stdout.columns)); process.stdin.resume(); console.log('ready')`,
    ),
  )
  await untilPrinted(terminal, 'ready')
  terminal.resize({ rows: 30, cols: 100 })
  await untilPrinted(terminal, 'now 100')
})

test('the line discipline erases a whole character, and its flags can be read', async () => {
  const { terminal } = open(sh('printf "> "; read line; stty -echo; printf "<$line>"; read line'))
  await untilShown(terminal, '>')
  expect(terminal.lineModes()).toEqual({ canonical: true, echo: true })
  await terminal.input({ kind: 'raw', text: 'a日\x7fb\r' })
  await untilShown(terminal, '<ab>')
  expect(terminal.lineModes()).toEqual({ canonical: true, echo: false })
})

test.runIf(LINUX)('terminals leave no descriptor open', async () => {
  const count = () => readdirSync('/proc/self/fd').length
  const use = async () => {
    const { terminal } = open(sh('printf "> "; read line'))
    await untilShown(terminal, '>')
    await terminal.close()
  }
  await use()
  const before = count()
  for (let round = 0; round < 10; round++) await use()
  await vi.waitFor(() => expect(count()).toBeLessThanOrEqual(before), PATIENTLY)
})
