import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { eventually, GATE, recipeFor, release, useTools } from '../tools/support.js'
import { usePage } from './support/served.js'

const PASSWORD = 'read -rsp "Password: " word; echo; echo "$word" | tee typed'
const WORD = 'c0rrect h0rse'
const typedIn = (folder) => readFileSync(join(folder, 'typed'), 'utf8')

test('what the person types is masked from then on, on every terminal', async () => {
  const { exec, write, watch, act, folder } = await usePage()
  const { job_id, hint } = await exec({ cmd: PASSWORD })
  expect(hint).toContain('ask_user')
  const asking = write({ job_id, ask_user: 'To log in.' })
  const seen = await watch()
  const request = await seen.request()
  expect(seen.terminals[0]).toMatchObject({ command: PASSWORD, request: { reason: 'To log in.', from: 'agent' } })
  expect((await act({ action: 'answer', request, text: 'two\nlines' })).status).toBe(400)
  await act({ action: 'answer', request, text: WORD })

  expect(await asking).toMatchObject({ user: 'answered', exit_code: 0, output: expect.stringMatching(/\*\*\*\n$/) })
  expect(typedIn(folder)).toBe(`${WORD}\n`)
  expect((await exec({ cmd: 'cat typed' })).output).toBe('***\n')
  await seen.shows('***')
  expect(seen.all).not.toContain('h0rse')
})

test.each([
  ['echo is on', { cmd: 'read -p "Password: " word' }],
  ['a kept shell is idle', { cmd: 'true', keep_shell: true }],
])('the person is not asked when %s', async (_, command) => {
  const { exec, write } = await usePage()
  const { job_id } = await exec(command)
  await expect(write({ job_id, ask_user: 'Please.' })).rejects.toThrow('not at a password prompt')
  await expect(write({ job_id, ask_user: 'Please.', chars: 'x' })).rejects.toThrow('give ask_user alone')
})

test('without a way to the person, the result is unreachable', async () => {
  const { exec, write } = useTools()
  const { job_id } = await exec({ cmd: PASSWORD })
  const result = await write({ job_id, ask_user: 'Please.' })
  expect(result).toMatchObject({
    user: 'unreachable',
    status: 'waiting',
    text: expect.stringContaining('[user: unreachable]'),
  })
})

test('an answer that comes after the call is typed, and is told before the next question is asked', async () => {
  const notices = []
  const { exec, write, watch, act, folder } = await usePage({}, { notify: (text) => notices.push(text) && (() => {}) })
  const { job_id } = await exec({ cmd: `${PASSWORD}; read -sp "Again: " x` })
  expect((await write({ job_id, ask_user: 'Please.', yield_time_ms: 0 })).user).toBe('unreachable')
  await act({ action: 'answer', request: await (await watch()).request(), text: WORD })
  await eventually(() => expect(notices.join()).toContain('The user typed an answer'))
  expect(await write({ job_id, ask_user: 'Please.' })).toMatchObject({ user: 'answered', prompt: 'Again: ' })
  expect(typedIn(folder)).toBe(`${WORD}\n`)
})

test.each([
  ['the program asks something else', ({ folder }) => release(folder)],
  ['the call is stopped', ({ stop }) => stop.abort()],
])('nothing is typed once %s', async (_, change) => {
  const { exec, write, watch, act, folder } = await usePage()
  const cmd = `stty -echo; printf 'Password: '; ${GATE}; echo; read -p 'Send to the log: ' x; touch typed`
  const { job_id } = await exec({ cmd, wait_for: 'Password: ' })
  const stop = new AbortController()
  const asking = write({ job_id, ask_user: 'Please.' }, { signal: stop.signal })
  const request = await (await watch()).request()
  change({ folder, stop })
  expect(
    await asking.then(
      ({ user }) => user,
      () => 'unreachable',
    ),
  ).toBe('unreachable')
  expect((await act({ action: 'answer', request, text: WORD })).text).toContain('That question has closed')
  expect(existsSync(join(folder, 'typed'))).toBe(false)
})

test('a yield with secret: true asks the person, who may decline first', async () => {
  const { run, watch, act, folder } = await usePage()
  const step = {
    expect: 'Password:',
    yield: { message: 'Your password.', into: 'word', secret: true },
    send: '${{ word }}',
  }
  const seen = await watch()
  const first = run({ source: recipeFor(PASSWORD, { steps: [step] }) })
  const request = await seen.request()
  expect(seen.terminals[0].request).toMatchObject({ reason: 'Your password.', from: 'recipe' })
  await act({ action: 'decline', request })
  const { job_id, ...declined } = await first
  expect(declined).toMatchObject({ status: 'yielded', reason: 'asked', user: 'declined' })

  const second = run({ job_id })
  await act({ action: 'answer', request: await seen.request(request), text: WORD })
  const result = await second
  expect(result).toMatchObject({ status: 'completed', user: 'answered' })
  expect(typedIn(folder)).toBe(`${WORD}\n`)
  expect(JSON.stringify(result) + seen.all).not.toContain('h0rse')
})

test.each([false, true])('a password typed at the keyboard is a secret too (kept shell: %s)', async (keep_shell) => {
  const { exec, write, draft, act, folder } = await usePage()
  const { job_id } = await exec({ cmd: PASSWORD, keep_shell })
  await act({ action: 'take' })
  for (const text of ['c0rrect', 'x', '\x7f', ' h0rse', '\r']) await act({ action: 'type', text })
  await act({ action: 'hand-back' })
  expect((await write({ job_id })).output).toMatch(/\*\*\*\n$/)
  expect(typedIn(folder)).toBe(`${WORD}\n`)
  const { yaml } = await draft({ job_id })
  expect(yaml).toContain('secret: true')
  expect(yaml).not.toContain('h0rse')
})

test('a run types nothing while the person has the keyboard, and goes on when they hand it back', async () => {
  const { run, watch, act, folder } = await usePage()
  const source = recipeFor(`${GATE}; read -p "Name: " x; echo $x > typed`, {
    steps: [{ expect: 'Name:', send: 'Ann' }],
  })
  const { job_id } = await run({ source, yield_time_ms: 0 })
  await act({ action: 'take' })
  release(folder)
  await (await watch()).shows('Name:')
  const held = await run({ job_id, yield_time_ms: 300 })
  expect(held).toMatchObject({ status: 'yielded', hint: expect.stringContaining('still has the keyboard') })
  await expect(run({ job_id, answer: 'Bob' })).rejects.toThrow('the user has the keyboard')
  expect(existsSync(join(folder, 'typed'))).toBe(false)
  await act({ action: 'hand-back' })
  await eventually(() => expect(typedIn(folder)).toBe('Ann\n'))
})

test('a run can be resumed after its program has ended under the person', async () => {
  const { run, act } = await usePage()
  const source = recipeFor('read x', { steps: [{ expect: { exit: 0 }, patient: true }] })
  const { job_id } = await run({ source, yield_time_ms: 0 })
  for (const order of [{ action: 'take' }, { action: 'type', text: '\r' }]) await act(order)
  await eventually(async () => expect((await run({ job_id })).status).toBe('completed'))
})

test('answers stop when the person takes the keyboard', async () => {
  const { exec, watch, act, folder } = await usePage()
  const seen = await watch()
  const call = exec({
    cmd: `${GATE}; read -p "Name: " x; echo $x > typed`,
    answers: [{ question: 'Name', answer: 'Ann' }],
  })
  await eventually(() => expect(seen.terminals).toHaveLength(1))
  await act({ action: 'take' })
  release(folder)
  expect(await call).toMatchObject({
    unused_answers: [expect.anything()],
    hint: expect.stringContaining('took the keyboard'),
  })
  await act({ action: 'type', text: 'Bob\r' })
  await eventually(() => expect(typedIn(folder)).toBe('Bob\n'))
})

test('what the agent meant for one question is not typed at the next, after the person has answered', async () => {
  const { exec, write, act, folder } = await usePage()
  const { job_id } = await exec({ cmd: 'read -p "Keep docs? " a; read -p "Delete all? " b; echo $a $b > typed' })
  for (const order of [{ action: 'take' }, { action: 'type', text: 'y\r' }]) await act(order)
  for (const input of [{ chars: 'y\n' }, { select: 'yes' }, { answers: [{ question: 'Delete', answer: 'y' }] }]) {
    await expect(write({ job_id, ...input })).rejects.toThrow('the user has the keyboard')
  }
  await act({ action: 'hand-back' })
  await expect(write({ job_id, chars: 'y\n' })).rejects.toThrow('the user has typed into term-1 since your last result')
  expect((await write({ job_id })).prompt).toBe('Delete all? ')
  await write({ job_id, chars: 'n\n' })
  expect(typedIn(folder)).toBe('y n\n')
})

test('closing the page gives the keyboard back', async () => {
  const { exec, write, watch, act } = await usePage()
  const { job_id } = await exec({ cmd: 'read x' })
  const seen = await watch()
  await act({ action: 'take' })
  seen.close()
  expect((await write({ job_id })).hint).toContain('handed the keyboard back')
  expect((await write({ job_id, chars: '\n' })).exit_code).toBe(0)
})
