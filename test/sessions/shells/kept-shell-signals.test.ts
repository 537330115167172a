import { spawnSync } from 'node:child_process'
import { describe, expect, test, vi } from 'vitest'
import { needs } from '../../support/programs.js'
import { keep, SHELLS } from './support.js'

const SLEEPER = `/bin/sh -c 'echo started; exec sleep 1000'`

// As the harness confines a terminal: its own processes and /tmp, nothing writable, and a wrapper deaf to Ctrl+C.
const inBubblewrap = (argv) => [
  ...'env --ignore-signal=INT,QUIT bwrap --ro-bind / / --dev /dev --unshare-pid --proc /proc --tmpfs /tmp'.split(' '),
  ...'--die-with-parent env --default-signal=INT,QUIT'.split(' '),
  ...argv,
]

const PLACES = [
  { place: 'on a terminal', options: {} },
  { place: 'on pipes', options: { tty: false } },
  ...(needs('bwrap') ? [{ place: 'in bubblewrap', options: { wrap: inBubblewrap } }] : []),
]

describe.each(SHELLS)('$name', (shell) => {
  const say = (posix, powershell) => (shell.dialect === 'powershell' ? powershell : posix)

  async function interrupt({ kept, run, shows }, command, signal) {
    const result = run(command)
    await shows('started')
    await kept.signal(signal)
    const { code, output } = await result
    // Long enough to push "started" out of the tail.
    expect(await run(`echo ${'x'.repeat(1000)}`)).toEqual({ code: 0, output: `${'x'.repeat(1000)}\n` })
    return { code, output }
  }

  test.each(PLACES)('signals end the command and not the shell, $place', async ({ options }) => {
    const session = keep(shell, options)
    await session.run(say('x=kept', '$x = "kept"'))
    for (const [signal, code] of Object.entries({ SIGINT: 130, SIGTERM: 143, SIGKILL: 137, SIGHUP: 129 })) {
      expect((await interrupt(session, SLEEPER, signal)).code, signal).toBe(code)
    }
    expect(await session.run('echo $x')).toEqual({ code: 0, output: 'kept\n' })
  })

  test.skipIf(shell.dialect === 'powershell')('the shell does not outlive the script around it', async () => {
    const { run, terminal } = keep(shell)
    const pid = (await run('echo $$')).output.trim()
    const state = () => spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout.trim()
    expect(state()).toMatch(/^[RS]/)
    process.kill(-terminal.pid, 'SIGKILL')
    await vi.waitFor(() => expect(state()).toMatch(/^(Z|$)/), { timeout: 20_000 })
  })

  test('an interrupt drops the rest of the command, time after time', async () => {
    const session = keep(shell)
    for (let round = 0; round < 20; round++) {
      const { code, output } = await interrupt(session, `${SLEEPER}; echo after`, 'SIGINT')
      expect(code).toBe(130)
      expect(output).not.toContain('after')
    }
  })

  test.each([true, false])("an interrupt ends the shell's own work, with tty: %s", async (tty) => {
    const { kept, run, shows } = keep(shell, { tty })
    const commands = say(
      ['while :; do :; done', 'while :; do x=$(echo); done', 'read line', 'while :; do sleep 1000; done'],
      ['while ($true) {}', 'Read-Host', 'Start-Sleep 1000'],
    )
    for (const [index, command] of commands.entries()) {
      const result = run(`echo started${index}; ${command}; echo after`)
      await shows(`started${index}`)
      // A shell may miss an interrupt that comes between two of its steps.
      const stopped = () => kept.signal('SIGINT').then(() => kept.state === 'idle')
      await vi.waitUntil(stopped, { timeout: 50_000, interval: 300 })
      expect(await result, command).toEqual({ code: 130, output: expect.not.stringContaining('after') })
      expect(await run('echo next')).toEqual({ code: 0, output: 'next\n' })
    }
  })

  test('a command that catches the signal decides its own exit code', async () => {
    const command = `/bin/sh -c 'trap "exit 5" TERM; echo started; while :; do sleep 0.05; done'`
    expect((await interrupt(keep(shell), command, 'SIGTERM')).code).toBe(5)
  })

  test('a signal or Ctrl+C at the idle shell changes nothing', async () => {
    const { kept, terminal, run } = keep(shell)
    await run('')
    await kept.signal('SIGKILL')
    for (let round = 0; round < 10; round++) {
      await terminal.input({ kind: 'keys', keys: ['Ctrl+C'] })
      expect(await run('echo next')).toEqual({ code: 0, output: 'next\n' })
    }
  })

  test('closing the terminal ends a running command', async () => {
    const { terminal, run, shows } = keep(shell)
    const result = run(SLEEPER)
    await shows('started')
    await terminal.close()
    expect((await result).code).not.toBe(0)
  })
})
