import { getEventListeners } from 'node:events'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import * as library from '../../src/index.js'
import { eventually, isAlive, project, read } from '../cli/support.js'

const { loadRecipe, runRecipe, UsageError } = library
const ASK = `printf 'Name: '; read name; echo "Hello, $name."`
const GREETING = { expect: { regex: 'Hello, (?<who>.+)\\.' } }
const UNFORESEEN = { steps: [GREETING] }

test('the exports are few', () => {
  expect(Object.keys(library).sort()).toEqual(['ExpectError', 'UsageError', 'loadRecipe', 'runRecipe', 'spawn'])
})

test('one loaded recipe serves several runs at once', async () => {
  const cwd = project(ASK, { params: { name: {} }, steps: [{ expect: 'Name:', send: '${{ name }}' }, GREETING] })
  const recipe = loadRecipe('r.yaml', { cwd })
  const results = await Promise.all(['Ada', 7, true].map((name) => runRecipe(recipe, { cwd, params: { name } })))
  expect(results.map(({ status, captures, exit_code }) => [status, captures.who, exit_code])).toEqual([
    ['completed', 'Ada', 0],
    ['completed', '7', 0],
    ['completed', 'true', 0],
  ])
})

test('env is the whole environment, and secrets are masked', async () => {
  const cwd = project('echo "Hello, $A/$HOME/$KEY."', {
    params: { key: {} },
    env: { KEY: '${{ key }}' },
    steps: [GREETING],
  })
  const result = await runRecipe('r.yaml', {
    cwd,
    env: { PATH: process.env.PATH, A: 'a' },
    secrets: { key: 'hunter2' },
  })
  expect(result.captures.who).toBe('a//***')
  expect(JSON.stringify(result)).not.toContain('hunter2')
})

test('a failed run is a result, and a bad call rejects', async () => {
  expect(await runRecipe('r.yaml', { cwd: project('exit 7') })).toMatchObject({
    status: 'failed',
    reason: 'exited',
    exit_code: 7,
  })
  const cwd = project('')
  await expect(runRecipe('r.yaml', { cwd, params: { a: 1 } })).rejects.toThrow(UsageError)
  await expect(runRecipe('gone.yaml', { cwd })).rejects.toThrow(UsageError)
  expect(existsSync(join(cwd, 'program.pid'))).toBe(false)
})

test('onPause answers a prompt', async () => {
  const onPause = async ({ reason, prompt }) => ({ answer: `${reason} at ${prompt.trim()}` })
  const { captures } = await runRecipe('r.yaml', { cwd: project(ASK, UNFORESEEN), onPause })
  expect(captures.who).toBe('unexpected_prompt at Name:')
})

test.each([undefined, () => undefined])(
  'with onPause %s, the pause is the result and the program is gone',
  async (onPause) => {
    const cwd = project(ASK, UNFORESEEN)
    expect(await runRecipe('r.yaml', { cwd, onPause })).toMatchObject({
      status: 'yielded',
      reason: 'unexpected_prompt',
    })
    expect(isAlive(cwd)).toBe(false)
  },
)

test('onSay hears each message, the first step included', async () => {
  const said = []
  await runRecipe('r.yaml', {
    cwd: project('true', { steps: [{ say: 'One.' }, { say: 'Two.' }] }),
    onSay: (message) => said.push(message),
  })
  expect(said).toEqual(['One.', 'Two.'])
})

test.each([
  ['onSay throws', { onSay: () => Promise.reject(new Error('mine')), onPause: () => new Promise(() => {}) }, 'mine'],
  ['onPause throws', { onPause: () => Promise.reject(new Error('mine')) }, 'mine'],
  ['onPause names no step', { onPause: () => ({ goto: 'nowhere' }) }, UsageError],
])('when %s, the promise rejects and the program is gone', async (_, options, error) => {
  const cwd = project(ASK, { steps: [{ expect: 'Name:', say: 'Hm.' }, GREETING] })
  await expect(runRecipe('r.yaml', { cwd, ...options })).rejects.toThrow(error)
  expect(isAlive(cwd)).toBe(false)
})

test('a signal ends a live run', async () => {
  const cwd = project('touch started; sleep 600')
  const controller = new AbortController()
  const running = runRecipe('r.yaml', { cwd, signal: controller.signal })
  await eventually(() => read(cwd, 'started'))
  controller.abort()
  expect(await running).toMatchObject({ status: 'failed', reason: 'killed' })
  expect([isAlive(cwd), getEventListeners(controller.signal, 'abort')]).toEqual([false, []])
})

test('a signal ends a pause that onPause never answers', async () => {
  const cwd = project(ASK, UNFORESEEN)
  const controller = new AbortController()
  const onPause = () => new Promise(() => controller.abort())
  expect(await runRecipe('r.yaml', { cwd, signal: controller.signal, onPause })).toMatchObject({ reason: 'killed' })
  expect(isAlive(cwd)).toBe(false)
})

test('a signal that was aborted before starts nothing', async () => {
  const cwd = project('')
  await expect(runRecipe('r.yaml', { cwd, signal: AbortSignal.abort() })).rejects.toMatchObject({ name: 'AbortError' })
  expect(existsSync(join(cwd, 'program.pid'))).toBe(false)
})
