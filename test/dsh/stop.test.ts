import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { eventually, GATE, isAlive, pidIn, recipeFor, release } from '../tools/support.js'
import { startHost } from './support.js'

const DEPLOY = `echo pid $$; read -p "Target: " t; touch busy; ${GATE}; read -p "Deploy? " x; touch deployed`
const TARGET = { expect: 'Target:', yield: { message: 'Where?', into: 'to' }, send: '${{ to }}' }
const STEPS = [TARGET, { expect: 'Deploy?', send: 'y' }]

/** Makes a call, and presses Stop once the program has made the file `busy`. Resolves to the error. */
async function stopped({ call, folder }, name, args) {
  const stop = new AbortController()
  const result = call(name, args, stop.signal).catch(({ message }) => message)
  await eventually(() => expect(existsSync(join(folder, 'busy'))).toBe(true))
  stop.abort({ kind: 'user' })
  return result
}

test('Stop ends a resumed run and the program that it started, and no notice follows', async () => {
  const host = await startHost()
  const { job_id, output } = await host.call('run_recipe', { source: recipeFor(DEPLOY, { steps: STEPS }) })
  const error = await stopped(host, 'run_recipe', { job_id, answer: 'prod' })
  expect(error).toBe('Error: Stopped. Recipe (inline) was ended. Its program has ended.')
  expect(isAlive(pidIn(output))).toBe(false)
  expect((await host.call('job_list', {})).text).toContain('killed')
  expect(host.agent.notices()).toEqual([])
})

test('Stop leaves a program that the run did not start, and its end wakes nobody', async () => {
  const host = await startHost()
  const { job_id, output } = await host.call('exec_command', {
    cmd: `echo pid $$; read -p Target: t; touch busy; ${GATE}`,
  })
  await host.call('run_recipe', { job_id, source: JSON.stringify({ steps: STEPS }) })
  expect(await stopped(host, 'run_recipe', { job_id, answer: 'prod' })).toMatch(/was ended\. term-1 .* still runs\.$/)
  expect(isAlive(pidIn(output))).toBe(true)
  release(host.folder)
  await eventually(async () => expect((await host.call('job_list', {})).text).toContain('completed'))
  await setImmediate()
  expect(host.agent.notices()).toEqual([])
})

test('Stop says what became of a command, and of a terminal that was being read', async () => {
  const cmd = `touch busy; ${GATE}`
  expect(await stopped(await startHost(), 'exec_command', { cmd })).toBe(
    `Error: Stopped. The command was ended: ${cmd}`,
  )
  const host = await startHost()
  const { job_id } = await host.call('exec_command', { cmd: `read x; ${cmd}` })
  expect(await stopped(host, 'write_stdin', { job_id, chars: '\n' })).toMatch(
    /^Error: Stopped\..*term-1 .* still runs\.$/,
  )
})
