import { describe, expect, test } from 'vitest'
import { needs } from '../support/programs.js'
import { sh } from '../support/terminals.js'
import { eventually, numbers, useTools } from '../tools/support.js'
import { capturesOf } from './support.js'

const EVERYTHING = [{ expect: { exit: 0 }, capture: 'all' }]

describe.each([true, false])('with tty %s', (tty) => {
  test.each([
    [String.raw`printf 'a\033]0;title\nFAILED\n'`, 'a0;title\nFAILED\n'],
    [String.raw`printf 'a\033PFAILED'`, 'aFAILED'],
    [String.raw`printf 'said \303\242\302\200\302\235 ok\nFAILED\n'`, 'said â ok\nFAILED\n'],
    ['echo error; TERM=xterm clear; echo done', 'error\ndone\n'],
    [String.raw`printf '\033[?1049h'; seq 100`, numbers(100)],
  ])('all of `%s` is read', async (cmd, output) => {
    expect((await useTools().exec({ cmd, tty })).output).toBe(output)
  })
})

test('a prompt after an escape that never ends is answered', async () => {
  const steps = [{ expect: 'Name:', send: 'Ada' }, ...EVERYTHING]
  const script = String.raw`printf '\033]Name: '; read name; echo "hello $name"`
  expect(await capturesOf(sh(script), steps)).toEqual({ all: 'hello Ada' })
})

test('a loop that clears and prints the same lines costs one copy', async () => {
  const script = 'for i in $(seq 30); do clear; echo Jobs; echo none; done'
  expect(await capturesOf(sh(script), EVERYTHING)).toEqual({ all: 'Jobs\nnone' })
})

describe.runIf(needs('vi', 'less'))('after vi is killed', () => {
  // vi runs this once it has taken the screen, and a shell escape would leave the screen first.
  const KILLED = `sh -c 'mkfifo in; (exec 3>in; kill -9 $$) & exec vi -u NONE -c "redraw" -c "source in"'; rm in; stty sane`

  test('a capture has what the script went on to print', async () => {
    const { all } = await capturesOf(sh(`${KILLED}; seq 100; echo short | less -F; echo last`), EVERYTHING)
    expect(all).toContain(numbers(100).slice(2))
    expect(all).toMatch(/last$/)
  })

  test("a kept shell's commands have their output", async () => {
    const { exec } = useTools()
    const { job_id, output, text } = await exec({ cmd: `${KILLED}; echo after`, keep_shell: true })
    expect(output, text).toContain('after\n')
    const next = await exec({ job_id, cmd: 'seq 100' })
    expect(next.output).toBe(numbers(100))
    expect(next.screen).toBeUndefined()
  })

  test.each(['bash --norc', 'sh'])('`%s` prints lines again', async (cmd) => {
    const { exec, write } = useTools()
    const { job_id } = await exec({ cmd })
    let seen = (await write({ job_id, chars: `${KILLED}\n` })).text
    await eventually(async () => {
      seen += (await write({ job_id, chars: '', yield_time_ms: 100 })).text
      expect(seen).toContain('Killed')
    })
    const next = await write({ job_id, chars: 'seq 100\n' })
    expect(next.output).toContain(numbers(100))
    expect(next.screen).toBeUndefined()
  })
})
