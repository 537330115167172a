import { getEventListeners } from 'node:events'
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import * as library from '../../src/index.js'
import { CLEARING, eventually, isAlive, project, read } from '../cli/support.js'
import { runCli } from '../support/cli.js'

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

test('a recipe may be a plain object, with a RegExp for a pattern', async () => {
  const steps = [{ expect: /name:/i, send: 'Ada' }, { expect: { regex: /Hello, (?<who>.+)\./ } }]
  expect((await runRecipe({ spawn: ASK, steps })).captures).toEqual({ who: 'Ada' })
  await expect(runRecipe({ spawn: ASK, steps: [{ expcet: 'a' }] })).rejects.toThrow('Did you mean "expect"?')
  for (const bad of [undefined, null, [], { steps: [{ send() {} }] }]) {
    await expect(runRecipe(bad)).rejects.toThrow(UsageError)
  }
})

test('a load error does not quote a secret, not even its start', async () => {
  const key = `hunter2-${'x'.repeat(80)}`
  const running = runRecipe({ spawn: 'true', timeout: key, steps: [] }, { secrets: { key } })
  await expect(running).rejects.toThrow(/found "\*\*\*"/)
})

test('output is whole, onOutput hears the same, and cast records what replays', async () => {
  const cwd = project(`echo ERROR; seq 500; ${ASK}`, UNFORESEEN)
  let heard = ''
  const onOutput = (text) => (heard += text)
  const onPause = () => ({ keys: ['A', 'Enter'] })
  const result = await runRecipe('r.yaml', { cwd, cast: 'r.cast', onOutput, onPause })
  expect(result.output).toMatch(/^ERROR\n1\n[\d\n]+Name: A\nHello, A\.\n$/)
  expect([heard, result.output_truncated]).toEqual([result.output, undefined])
  expect(await runCli(['test', 'r.yaml', '--cast', 'r.cast', '--expect', 'who=A'], { cwd })).toMatchObject({ code: 0 })
})

test('onPause types into the program of a `run` step, whose output is marked as left out', async () => {
  const recipe = { steps: [{ run: { spawn: ASK, ...UNFORESEEN } }] }
  expect(await runRecipe(recipe, { onPause: () => ({ keys: ['A', 'Enter'] }) })).toMatchObject({
    captures: { who: 'A' },
    output_truncated: true,
  })
  await expect(runRecipe(recipe, { cast: '/dev/null' })).rejects.toThrow('`run`')
})

describe('a reply that comes too late is not typed', () => {
  const openGate = (cwd) => writeFileSync(join(cwd, 'gate'), '')

  test('when the pause has cleared itself, and the run has paused again', async () => {
    const cwd = project(CLEARING.script, CLEARING.recipe)
    let first
    const onPause = async ({ prompt }, { signal }) => {
      if (!first) {
        first = { signal }
        openGate(cwd)
        return new Promise((resolve) => (first.reply = resolve))
      }
      expect([prompt, first.signal.aborted]).toEqual(['Delete all? ', true])
      first.reply({ answer: 'yes' })
      await new Promise(setImmediate)
      return { answer: 'no' }
    }
    expect((await runRecipe('r.yaml', { cwd, onPause })).status).toBe('completed')
    expect(read(cwd, 'answers')).toBe('no\n')
  })

  test('when the program has left its question by itself', async () => {
    const script = `printf 'Go on? '; until read -t 0.9 x || [ -e gate ]; do :; done
      printf '\\nDelete all? '; touch asked; read x; echo "$x" > answers`
    const cwd = project('', { spawn: ['bash', '-c', script], steps: [{ expect: { exit: 0 } }] })
    const onPause = async ({ prompt }) => {
      if (prompt.startsWith('Delete')) return { answer: 'no' }
      openGate(cwd)
      await eventually(() => read(cwd, 'asked'))
      return { keys: ['y', 'Enter'] }
    }
    await runRecipe('r.yaml', { cwd, onPause })
    expect(read(cwd, 'answers')).toBe('no\n')
  })
})
