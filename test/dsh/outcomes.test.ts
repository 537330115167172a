import { expect, test } from 'vitest'
import { FLEET } from '../page/support/scenes.js'
import { eventually, GATE, recipeFor, release } from '../tools/support.js'
import { startHost } from './support.js'

const ASKS = `${GATE}; read -p "Name: " x`

test.each([
  [{ steps: [{ expect: 'Name:', fail: 'no' }] }, '[status: failed, recipe failed]'],
  [{ steps: [{ expect: 'Name:', send: '' }, { expect: 'never' }] }, '[status: failed, recipe failed]'],
  [{ steps: [{ expect: 'Name:' }], finish: 'close' }, '[status: completed, recipe completed]'],
  [{ steps: [{ expect: 'Name:', send: 'Ann' }] }, '[status: completed, exit code: 0]'],
])('the job of %j ends as %s', async (recipe, outcome) => {
  const { call, folder } = await startHost()
  const { job_id } = await call('run_recipe', { source: recipeFor(ASKS, recipe), yield_time_ms: 0 })
  release(folder)
  expect((await call('job_output', { job_id, wait: true })).text).toContain(outcome)
})

test.each([
  [{ fail: 'no' }, { card: 'terminal', exitCode: 1 }],
  [{ yield: 'Who?' }, { card: 'read', title: 'Who?' }],
  [{ send: 'Ann' }, { card: 'terminal', exitCode: 0 }],
])('the card of a run that ends in %j is %j', async (act, card) => {
  const { ctx, call } = await startHost()
  const args = { source: recipeFor('read -p "Name: " x', { steps: [{ expect: 'Name:', ...act }] }) }
  expect(ctx.tools.get('run_recipe').presentResult(args, (await call('run_recipe', args)).result)).toMatchObject(card)
})

const cardOf = async ({ ctx, call }, name, args) =>
  ctx.tools.get(name).presentResult(args, (await call(name, args)).result)

test('a card is not green for what still waits, was refused, or failed in a recipe', async () => {
  const host = await startHost()
  const neutral = (title) => ({ card: 'read', title: expect.stringContaining(title) })
  const menu = { cmd: 'PS3="Drink? "; select x in tea coffee; do break; done' }
  expect(await cardOf(host, 'exec_command', menu)).toMatchObject(neutral('Drink?'))
  expect(await cardOf(host, 'write_stdin', { job_id: 'term-1', select: 'milk' })).toMatchObject(neutral('Drink?'))

  const source = recipeFor(GATE, { steps: [{ expect: 'never' }] })
  expect(await cardOf(host, 'run_recipe', { source, yield_time_ms: 0 })).toMatchObject(neutral('running'))
  release(host.folder)
  await host.call('job_output', { job_id: 'term-2', wait: true })
  expect(await cardOf(host, 'write_stdin', { job_id: 'term-2' })).toMatchObject({ card: 'terminal', exitCode: 1 })

  const fleet = { source: FLEET, params: { hosts: ['app-06', 'app-07'] } }
  expect(await cardOf(host, 'run_recipe', fleet)).toMatchObject({ card: 'read' })
})

test.each([false, true])('a background command that asks sends one notice (kept shell: %s)', async (keep_shell) => {
  const { call, agent, folder } = await startHost()
  const cmd = `${ASKS}; ${GATE}; read -p "Town: " y`
  const { job_id } = await call('exec_command', { cmd, keep_shell, yield_time_ms: 0 })
  release(folder)
  await eventually(() => expect(agent.notices()).toEqual([expect.stringMatching(/^term-1 .* asks.*Name/)]))
  await call('write_stdin', { job_id, chars: 'Ann\n', yield_time_ms: 0 })
  expect(agent.notices()).toEqual([])
  release(folder)
  await eventually(() => expect(agent.notices()).toEqual([expect.stringMatching(/ asks.*Town/)]))
})

test('a question that a result has shown sends no notice, nor does one under notify: false', async () => {
  const { call, agent } = await startHost()
  await call('exec_command', { cmd: 'read -p "Shown: " x' })
  await call('exec_command', { cmd: 'read -p "Quiet: " x', yield_time_ms: 0, notify: false })
  await call('exec_command', { cmd: 'sleep 0.5; read -p "Late: " x', yield_time_ms: 0 })
  await eventually(() => expect(agent.notices()).not.toEqual([]))
  expect(agent.notices()).toEqual([expect.stringMatching(/^term-3 /)])
})
