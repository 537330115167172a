import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { eventually } from '../tools/support.js'
import { usePage } from './support/served.js'

const ASK = 'until [ -e go-$0 ]; do sleep 0.02; done; read -p "Name: " a; read -p "Role: " b; echo $a $b >> $0'
const ANSWER = [
  { id: 'name', expect: 'Name:', send: 'Ann' },
  { expect: 'Role:', send: 'admin' },
]

/** Runs `script` for the hosts `web` and `db`, whose terminals get the keys 2 and 3. */
async function startBoth({ script = ASK, steps = ANSWER, ...step } = {}) {
  const page = await usePage()
  const run = { spawn: ['bash', '-c', script, '${{ item }}'], steps }
  const source = JSON.stringify({
    params: { hosts: { type: 'list' } },
    steps: [{ id: 'each', for_each: 'hosts', parallel: 2, run, ...step }],
  })
  const seen = await page.watch(2)
  const result = page.run({ source, params: { hosts: ['web', 'db'] } })
  await eventually(() => expect(seen.terminals).toHaveLength(3))
  const fileOf = (name) => join(page.folder, name)
  const release = (host) => writeFileSync(fileOf(`go-${host}`), '')
  return { ...page, seen, result, release, fileOf, read: (host) => readFileSync(fileOf(host), 'utf8') }
}

test('the list gives each program its own step, and the run its progress', async () => {
  const { seen, release, result, act } = await startBoth()
  release('db')
  await eventually(() =>
    expect(seen.terminals).toMatchObject([
      { key: '1', hasProgram: false, status: 'Running · 1 of 2 done' },
      { outer: '1', title: 'each for web', status: 'Running', step: expect.stringContaining('name') },
      { outer: '1', title: 'each for db', status: 'Recipe completed' },
    ]),
  )
  expect((await act({ action: 'take' })).text).toContain('Take the keyboard of one of those')
  release('web')
  expect((await result).status).toBe('completed')
})

test('taking one keyboard pauses that program alone, and it goes on after what the person typed', async () => {
  const { seen, release, result, act, run, write, read, fileOf } = await startBoth({
    steps: [{ expect: 'Role:', send: 'admin' }],
    script: ASK.replace('read -p "Name: " a', 'a=Ann; [ $0 = db ] || read -p "Name: " a'),
  })
  await act({ action: 'take' }, 2)
  const { job_id, ...paused } = await result
  expect(paused).toMatchObject({ reason: 'manual_input', hint: 'The user took the keyboard of recipe each for web.' })
  const waiting = run({ job_id })
  for (const host of ['web', 'db']) release(host)
  await eventually(() => expect(read('db')).toBe('Ann admin\n'))
  await eventually(() => expect(seen.terminals[1].question.text).toContain('Name'))
  await expect(write({ job_id, chars: 'Eve\n' })).rejects.toThrow('the user has the keyboard')
  expect(existsSync(fileOf('web'))).toBe(false)

  await act({ action: 'type', text: 'Bob\r' }, 2)
  await eventually(() => expect(seen.terminals[1].question.text).toContain('Role'))
  await act({ action: 'hand-back' }, 2)
  expect(await waiting).toMatchObject({ status: 'completed', hint: expect.stringContaining('handed the keyboard') })
  expect(read('web')).toBe('Bob admin\n')
})

test('a program that is handed back goes on, while the person still has another', async () => {
  const { release, result, act, run, read, fileOf } = await startBoth()
  for (const key of [2, 3]) await act({ action: 'take' }, key)
  const { job_id } = await result
  for (const host of ['web', 'db']) release(host)
  await act({ action: 'hand-back' }, 3)
  await eventually(() => expect(read('db')).toBe('Ann admin\n'))
  expect(existsSync(fileOf('web'))).toBe(false)
  await act({ action: 'hand-back' }, 2)
  expect((await run({ job_id })).status).toBe('completed')
})

test('a program that the person ends is not tried again', async () => {
  const { release, result, act } = await startBoth({ retry: { times: 2 }, on_fail: 'continue' })
  await act({ action: 'end' }, 2)
  release('db')
  expect((await result).captures.failure).toEqual(['the user ended it on the live page', null])
})

test('each program asks for its own secret, beside its own command', async () => {
  const steps = [{ expect: 'PIN:', yield: { message: 'The PIN.', into: 'pin', secret: true }, send: '${{ pin }}' }]
  const { seen, result, act, read } = await startBoth({ script: 'read -sp "PIN: " a; echo $a > $0', steps })
  let request
  for (const _ of ['web', 'db']) {
    request = await seen.request(request)
    const { key, command } = seen.terminals.find((terminal) => terminal.request)
    await act({ action: 'answer', request, text: `pin-of-${command.split(' ').at(-1)}` }, key)
  }
  expect(await result).toMatchObject({ status: 'completed', user: 'answered' })
  expect([read('web'), read('db')]).toEqual(['pin-of-web\n', 'pin-of-db\n'])
})

test('a program whose output is to become a secret is not listed', async () => {
  const { run, watch } = await usePage()
  const seen = await watch(2)
  const fetch = { spawn: ['sh', '-c', 'echo $((600000 + 54321))'], steps: [{ expect: { regex: '(?<code>\\d+)\\n' } }] }
  await run({ source: JSON.stringify({ steps: [{ run: fetch, secret: true }] }) })
  await eventually(() => expect(seen.terminals).toMatchObject([{ status: 'Recipe completed' }]))
  expect(seen.all).not.toContain('654321')
})

test('a run shows what it was given, without secrets or defaults', async () => {
  const { run, watch } = await usePage()
  const params = { commands: { type: 'list' }, pin: { secret: true, required: false }, host: {}, port: { default: 22 } }
  const source = JSON.stringify({ params, spawn: ['true'], steps: [{ expect: { exit: 0 } }] })
  await run({ source, params: { commands: ['touch a', 'echo 97531'], host: 'web', pin: '97531' } })
  const seen = await watch()
  const shown = 'host=web pin=*** commands=["touch a","echo ***"]'
  await eventually(() => expect([seen.terminals[0].params, seen.details.params]).toEqual([shown, shown]))
})

test.each(['Password:', 'The magic word:'])('a plain parameter that is typed at %j is not shown', async (prompt) => {
  const { run, watch } = await usePage()
  const source = JSON.stringify({
    spawn: ['bash', '-c', `read -sp '${prompt} ' x; echo`],
    params: { word: {}, db_password: {} },
    steps: [{ expect: prompt, send: '${{ word }}' }],
  })
  expect((await run({ source, params: { word: 'hunter2', db_password: 'unused' } })).status).toBe('completed')
  const seen = await watch()
  await eventually(() => expect(seen.details.params).toBe('word=*** db_password=***'))
  expect(seen.all).not.toMatch(/hunter2|unused/)
})

test('an item whose command failed under `keep_going` is counted, named and red', async () => {
  const { run, watch } = await usePage()
  const each = { id: 'each', for_each: 'hosts', on_fail: 'continue', run: 'sh-run' }
  const steps = [{ ...each, with: { commands: ['[ ${{ item | shell }} = web ]'], keep_going: true } }]
  const source = JSON.stringify({ params: { hosts: { type: 'list' } }, steps })
  const { text } = await run({ source, params: { hosts: ['web', 'db'] } })
  expect(text.split('\n').slice(0, 2)).toEqual([
    'Recipe (inline) completed, but 1 of 2 failed.',
    expect.stringMatching(/^failure\[1\] \(sh-run for db\): `.*db.*` exited with code 1\.$/),
  ])
  const seen = await watch()
  await eventually(() =>
    expect(seen.terminals).toMatchObject([
      { tone: 'bad', status: expect.stringContaining('1 failed') },
      { tone: 'good' },
      { tone: 'bad', problem: expect.stringContaining('exited with code 1'), params: expect.stringContaining('db') },
    ]),
  )
})

test('a paste of many lines is one event', async () => {
  const { exec, act, timeline, folder } = await usePage()
  await exec({ cmd: 'cat > pasted' })
  const text = Array.from({ length: 600 }, (_, index) => `line ${index}\n`).join('')
  await act({ action: 'take' })
  await act({ action: 'paste', text })
  await eventually(() => expect(readFileSync(join(folder, 'pasted'), 'utf8')).toBe(text))
  expect(await timeline()).toEqual([
    'You took the keyboard',
    'You typed | line 0 | It is the first of 600 pasted lines.',
  ])
})
