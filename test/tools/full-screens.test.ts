import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { spawn } from '../../src/index.js'
import { needs } from '../support/programs.js'
import { scratch } from '../support/scratch.js'
import { eventually, GATE, release, useTools } from './support.js'

const BOARD = join(import.meta.dirname, 'board.py')
const cmd = `python3 ${BOARD}`
const got = (folder) => readFileSync(join(folder, 'got'), 'utf8')

describe.runIf(needs('python3'))('a curses program', () => {
  test('changes are sent by row, and the whole screen on request', async () => {
    const { exec, write } = useTools()
    const { job_id, text } = await exec({ cmd, steps: [{ wait_for: 'Ship it' }] })
    expect(text).toContain('[screen]\n«NAME  STATE»\n«job-00  queued»\njob-01  queued\n')
    const moved = await write({ job_id, keys: ['Down'] })
    expect(moved.text).toContain('[changed rows]\n3: job-00  queued\n4: «job-01  queued»\n[status: waiting]')
    expect(moved.highlights.at(-1)).toEqual({ row: 4, col: 3, text: 'job-01   queued' })
    const whole = await write({ job_id, screen: true })
    expect(whole.text).toContain(whole.screen)
    expect(whole.screen).toMatch(/^┌─+┐\n│ NAME/)
  })

  test('a draft of steps keeps the wheel and the text of a click, and replays', async () => {
    const { exec, draft, run, folder } = useTools()
    const steps = [{ keys: ['Down'] }, { keys: ['WheelDown*2'] }, { click: 'Ship it' }]
    expect(await exec({ cmd, steps })).toMatchObject({ exit_code: 0 })
    expect(got(folder)).toBe('job-03')
    const { yaml } = await draft({})
    expect(yaml).toContain('click: Ship it')
    const workdir = scratch()
    expect(await run({ source: yaml, workdir })).toMatchObject({ status: 'completed' })
    expect(got(workdir)).toBe('job-03')
  })

  test.each([
    [{ click: 'queued' }, '"queued" is in 6 places, so nothing was clicked'],
    [{ click: 'Shi' }, 'The screen does not show "Shi"'],
    [{ click_at: [25, 1] }, 'The screen has 24 rows'],
    [{ wait_for: 'job-99' }, 'Its wait_for did not match.'],
  ])('the step %j fails, and ends the call', async (step, why) => {
    const { exec, write, folder } = useTools()
    const { job_id } = await exec({ cmd, steps: [{ wait_for: 'Ship it' }] })
    const { hint } = await write({ job_id, steps: [step, { click: 'Ship it' }], yield_time_ms: 1500 })
    expect(hint).toContain(why)
    expect(hint).toContain('Stopped at step 1 of 2.')
    expect(existsSync(join(folder, 'got'))).toBe(false)
  })

  test('the library clicks a cell', async () => {
    const cwd = scratch()
    const program = await spawn(['python3', BOARD], { cwd })
    await program.clickAt(22, 5)
    await program.expect({ exit: 0 })
    expect(got(cwd)).toBe('job-00')
  })
})

test('a program that has not asked for the mouse is sent nothing', async () => {
  const { exec, write } = useTools()
  const { job_id } = await exec({ cmd: 'read -p "Ship it? " a; echo "[$a]"' })
  for (const input of [
    { click: 'Ship it', chars: 'x' },
    { chars: 'x', keys: ['WheelUp'] },
  ]) {
    expect((await write({ job_id, ...input })).hint).toContain('has not asked for the mouse')
  }
  expect((await write({ job_id, chars: 'no\n' })).output).toBe('no\n[no]\n')
})

test('each step waits for its prompt, and none is typed into the shell after its command', async () => {
  const { exec, folder } = useTools()
  const asks = 'for n in 1 2; do sleep 0.8; read -p "Q$n: " a; echo "<$a>"; done'
  const steps = [{ chars: 'a\n' }, { chars: 'b\n' }, { chars: 'touch ran\n' }]
  const { output, hint } = await exec({ cmd: asks, keep_shell: true, steps })
  expect(output).toBe('Q1: a\n<a>\nQ2: b\n<b>\n')
  expect(hint).toBe('The program had ended. Stopped at step 3 of 3.')
  expect(existsSync(join(folder, 'ran'))).toBe(false)
})

test('a bad step is refused before anything starts', async () => {
  const { exec, folder } = useTools()
  await expect(exec({ cmd: 'touch ran', steps: [{ chars: 'a' }, { keys: ['Dwon'] }] })).rejects.toThrow(
    'steps[1]: unknown key',
  )
  expect(existsSync(join(folder, 'ran'))).toBe(false)
})

test('skip_unread passes over a backlog, which a search still finds', async () => {
  const { exec, write, manage } = useTools()
  const { job_id, unread_bytes } = await exec({ cmd: 'seq 50000; read a; echo "got $a"; read a' })
  const { output, hint } = await write({ job_id, chars: 'x\n', skip_unread: true })
  expect(output).toBe('x\ngot x\n')
  expect(hint).toContain(`Skipped ${unread_bytes} unread bytes`)
  expect((await manage({ action: 'search', job_id, pattern: '^40000$' })).matches).toBe(1)
})

describe.runIf(needs('tmux'))('in tmux', () => {
  const TMUX = 'tmux -f /dev/null -S sock new'
  const SHELL = { cmd: `${TMUX} env PS1="ready> " sh`, wait_for: 'ready> $' }

  test('only a pane that asks is waiting for input', async () => {
    const { exec, write, folder } = useTools()
    const pane = `echo working; ${GATE}; read -p "Name: " x; echo $x >got`
    const { job_id } = await exec({ cmd: `${TMUX} bash -c '${pane}'`, wait_for: 'working' })
    expect((await write({ job_id, yield_time_ms: 500 })).status).toBe('running')
    release(folder)
    expect(await write({ job_id })).toMatchObject({ status: 'waiting', question: { text: 'Name:' } })
    await write({ job_id, chars: 'Ada\n' })
    await eventually(() => expect(readFileSync(join(folder, 'got'), 'utf8')).toBe('Ada\n'))
  })

  test("a shell's prompt is no sign that tmux has gone", async () => {
    const { exec, write } = useTools()
    const { job_id } = await exec({ cmd: `${TMUX} env PS1="$ " sh`, wait_for: '\\$ $' })
    await write({ job_id, chars: 'echo hi\n', wait_for: 'hi\\s+\\$ $' })
    const result = await write({ job_id, chars: 'exec sh\n' })
    expect(result).toMatchObject({ status: 'waiting', output: '', screen: expect.stringMatching(/^\$ echo hi\nhi\n/) })
    await write({ job_id, chars: 'exit\n' })
  })

  test('a prompt at the end of the time is not taken for a match', async () => {
    const { exec, write } = useTools()
    const { job_id, text } = await exec(SHELL)
    expect(text).not.toContain('not matched')
    expect((await write({ job_id, wait_for: 'NEVER', yield_time_ms: 1500 })).text).toContain('has not matched')
    await write({ job_id, chars: 'exit\n' })
  })

  test.each([
    ['its echo', 'DONE', ''],
    ['the prompt at which it was typed', 'ready> ', ''],
    ['that prompt, after a key with no echo', 'ready> ', '\x15'],
  ])('the wait after a line passes over %s', async (_, wait_for, before) => {
    const { exec, write, folder } = useTools()
    const { job_id } = await exec(SHELL)
    await write({ job_id, chars: 'seq 100\n', wait_for: '100\\s+ready> $' })
    const chars = `${before}${GATE}; echo DONE\n`
    expect((await write({ job_id, chars, wait_for, yield_time_ms: 800 })).matched).toBeFalsy()
    release(folder)
    expect((await write({ job_id, wait_for })).matched).toBe(true)
    await write({ job_id, chars: 'exit\n' })
  })
})

test('a last step that has seen its text reports the question of a program with an event loop', async () => {
  const ask = `require('readline').createInterface(process.stdin, process.stdout).question('Name: ', () => {})`
  const result = await useTools().exec({ cmd: `node -e "${ask}"`, steps: [{ wait_for: 'Name:' }] })
  expect(result).toMatchObject({ status: 'waiting', question: { text: 'Name:' } })
})
