import { expect, test } from 'vitest'
import { needs } from '../support/programs.js'
import { eventually, GATE, numbers, recipeFor, release } from '../tools/support.js'
import { WIZARD } from './support/scenes.js'
import { usePage } from './support/served.js'

async function listOf(watch) {
  const seen = await watch('')
  await eventually(() => expect(seen.terminals).toBeDefined())
  seen.close()
  return seen.terminals
}

test('200 ended terminals are kept; failures go last, and the one being read never does', async () => {
  const { exec, watch } = await usePage()
  const finish = (cmd) => exec({ cmd, tty: false, shell: 'sh' })
  for (const cmd of ['echo read', 'echo early', 'exit 3']) await finish(cmd)
  await watch(1)
  for (let round = 0; round < 20; round++) await Promise.all(Array.from({ length: 10 }, () => finish('true')))
  const list = await listOf(watch)
  expect(list).toHaveLength(200)
  expect(list.slice(0, 3).map(({ command }) => command)).toEqual(['echo read', 'exit 3', 'true'])
})

test('over 32 MB, old terminals keep the end of their output and say what is missing', async () => {
  const { run, send } = await usePage()
  const flood = (code) => `yes ${'x'.repeat(999)} | head -n 4300; echo last; exit ${code}`
  for (let count = 0; count < 9; count++) {
    await run({ source: recipeFor(flood(count === 0 ? 1 : 0), { steps: [{ expect: { exit: 0 }, patient: true }] }) })
  }
  const outputs = []
  for (let key = 1; key <= 9; key++) outputs.push((await send(`download?terminal=${key}`)).text)
  expect(outputs.reduce((sum, { length }) => sum + length, 0)).toBeLessThan(32 * 2 ** 20)
  const [failed, oldest] = outputs.map((text) => [text.split('\n', 1)[0], text.slice(-7)])
  expect(failed).toEqual(['[106 kB of output no longer kept]', 'x\nlast\n'])
  expect(oldest).toEqual(['[4.3 MB of output no longer kept]', 'x\nlast\n'])
})

test('output is read in parts from its end to its start, across memory, the spill file and a gap', async () => {
  const { exec, read, send } = await usePage({ maxOutputBytes: 700_000, maxSpillBytes: 900_000 })
  await exec({ cmd: 'seq 400000' })
  const parts = [await read('terminal=1')]
  while (parts[0].hasEarlier) parts.unshift(await read(`terminal=1&before=${parts[0].from}`))
  const all = numbers(400_000)
  for (const { from, to, text } of parts) expect(text === all.slice(from, to)).toBe(true)
  expect(parts.reduce((sum, { text, dropped }) => sum + text.length + dropped, 0)).toBe(all.length)
  const download = (await send('download?terminal=1')).text
  expect(download === `${all.slice(0, 900_000)}\n[1.1 MB of output no longer kept]\n${all.slice(-700_000)}`).toBe(true)
  expect((await send('output?terminal=1&before=-1')).text).toBe('before is not an offset.')
})

test('looking at a line that is being redrawn changes nothing for the agent', async () => {
  const { exec, read, folder } = await usePage()
  const result = exec({ cmd: `printf 'fetching\n10%%'; ${GATE}; printf '\\r100%%\n'` })
  await eventually(async () => expect(await read('terminal=1')).toMatchObject({ unfinished: 'fetching\n10%' }))
  release(folder)
  expect((await result).output).toBe('fetching\n100%\n')
})

test('a secret that is learnt later is masked in all that was kept', async () => {
  const { exec, watch, send, read, sessions } = await usePage()
  await exec({ cmd: 'echo opensesame' })
  const seen = await watch()
  await eventually(() => expect(seen.terminals[0].command).toBe('echo opensesame'))
  sessions.hide('opensesame')
  await eventually(() => expect([seen.terminals[0].command, seen.details.command]).toEqual(['echo ***', 'echo ***']))
  expect((await send('download?terminal=1')).text).toBe('***\n')
  expect([(await read('terminal=1&before=6')).text, (await read('terminal=1&after=6')).text]).toEqual(['***', '***\n'])
})

test("a run's program keeps the output that was withheld for a secret", async () => {
  const { run, send } = await usePage()
  const steps = [{ expect: { regex: 'token (?<token>\\d+)\\n' }, secret: true }]
  await run({
    source: JSON.stringify({
      steps: [{ run: { spawn: ['sh', '-c', 'echo token $((6000 + 54)); echo done'], steps } }],
    }),
  })
  expect((await send('download?terminal=2')).text).toBe('token ***\ndone\n')
})

test("the timeline has a kept shell's commands, and who typed what", async () => {
  const { exec, write, act, timeline } = await usePage()
  const { job_id } = await exec({ cmd: 'false', keep_shell: true })
  await exec({ job_id, cmd: 'cat' })
  await write({ job_id, chars: 'from the agent\n' })
  await act({ action: 'take' })
  for (const text of ['mi', 'x', '\x7f', 'ne', '\r']) await act({ action: 'type', text })
  await act({ action: 'hand-back' })
  await write({ job_id })
  await write({ job_id, keys: ['Ctrl+D'] })
  expect(await timeline()).toEqual([
    'The agent ran | false | It exited with code 1.',
    'The agent ran | cat | It exited with code 0.',
    'The agent typed | from the agent',
    'You took the keyboard',
    'You typed | mine',
    'The keyboard went back',
    'The agent typed | ‹Ctrl+D›',
  ])
})

test('what a program does not show is not in the timeline, whatever its prompt says', async () => {
  const { exec, write, act, timeline } = await usePage()
  const { job_id } = await exec({ cmd: 'for i in 1 2; do read -sp "Magic word> " x; echo; echo Hello admin; done' })
  await write({ job_id, chars: 'admin\n' })
  for (const order of [{ action: 'take' }, { action: 'type', text: 'admin\r' }]) await act(order)
  await write({ job_id })
  const inputs = (await timeline()).filter((line) => /typed|answered/.test(line))
  expect(inputs).toEqual(['The agent typed | Magic word> | ***', 'You typed | Magic word> | ***'])
})

test.runIf(needs('whiptail'))(
  'the timeline has each question with its answer, and not the keys that gave it',
  async () => {
    const { exec, timeline } = await usePage()
    await exec(WIZARD)
    expect(await timeline()).toEqual([
      'The agent answered | Shop name: | acme',
      'The agent answered | Password: | ***',
      'The agent answered | Size | large',
      'The program exited with code 0',
    ])
  },
)

test('the timeline names a click and a signal', async () => {
  const { exec, write, timeline } = await usePage()
  const { job_id } = await exec({
    cmd: `stty -icanon -echo; printf '\\033[?1000h\\033[?1006h[Start] '; cat > /dev/null`,
  })
  await write({ job_id, click: 'Start', yield_time_ms: 0 })
  await write({ job_id, signal: 'SIGTERM', yield_time_ms: 0 })
  expect((await timeline()).slice(0, 2)).toEqual(['The agent clicked | Start', 'The agent sent | SIGTERM'])
})

test('the timeline says why a recipe paused, and why it failed', async () => {
  const { run, timeline } = await usePage()
  const steps = [
    { expect: 'Target:', yield: { message: 'Where to?', into: 'to' }, send: '${{ to }}' },
    { expect: 'locked', fail: 'It is locked.' },
  ]
  const { job_id } = await run({ source: recipeFor('read -p "Target: " t; echo locked; read x', { steps }) })
  await run({ job_id, answer: 'prod' })
  expect(await timeline()).toEqual([
    'The recipe paused | Target: | Where to?',
    'The recipe typed | Target: | prod',
    'The recipe failed | It is locked.',
  ])
})
