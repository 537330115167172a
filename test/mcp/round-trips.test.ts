// On revision 2026-07-28 a client repeats the request to give the person's reply.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { eventually, GATE, isAlive, recipeFor, release } from '../tools/support.js'
import { connect, PATIENT } from './support.js'

const revision = '2026-07-28'
const step = { expect: 'Password:', yield: { message: 'Yours.', into: 'word', secret: true }, send: '${{ word }}' }
const source = recipeFor('echo $$ >> pids; read -sp "Password: " word', { steps: [step] })
const pidsIn = (folder) => readFileSync(join(folder, 'pids'), 'utf8').trim().split('\n')

/** Makes one request, and leaves repeating it to the test. */
const request = (client, params, options) =>
  client.request({ method: 'tools/call', params }, { allowInputRequired: true, ...options })

test.each([
  ['decline', 'declined'],
  ['cancel', 'unreachable'],
])('a recipe that asks the person starts its program once, when the reply is %s', async (action, user) => {
  const offered = []
  const { call, folder, faults } = await connect({ revision, onElicit: (params) => offered.push(params) && { action } })
  const result = await call('run_recipe', { source, ...PATIENT })
  expect(result).toMatchObject({ status: 'yielded', user })
  expect(offered).toMatchObject([{ mode: 'url', message: expect.stringContaining('Yours.') }])
  expect(JSON.stringify(result)).not.toContain('127.0.0.1')
  expect([pidsIn(folder).length, faults]).toEqual([1, []])
})

test('cancelling the repeated request ends the program, and a call that is over cannot be repeated', async () => {
  const { client, call, folder } = await connect({ revision, onElicit: () => {} })
  const params = { name: 'run_recipe', arguments: { source, ...PATIENT } }
  const { requestState } = await request(client, params)
  const repeated = { ...params, requestState, inputResponses: { page: { action: 'accept' } } }
  await expect(request(client, repeated, { timeout: 500 })).rejects.toThrow('timed out')
  await eventually(() => expect(pidsIn(folder).filter(isAlive)).toEqual([]))
  await eventually(async () => expect((await call('manage_session', { action: 'list' })).sessions).toEqual([]))
  await expect(request(client, repeated)).rejects.toThrow('is over')
  expect(pidsIn(folder)).toHaveLength(1)
})

test('if the client never repeats the request, no output is lost, and the person can be asked again', async () => {
  const { client, call, folder } = await connect({ revision, onElicit: () => ({ action: 'decline' }) })
  const cmd = `${GATE}; stty -echo; printf 'Unread\\nPassword: '; touch asked; read word`
  const { job_id } = await call('exec_command', { cmd, yield_time_ms: 0 })
  release(folder)
  await eventually(() => readFileSync(join(folder, 'asked')))
  const input = { job_id, ask_user: 'To log in.', yield_time_ms: 2000 }
  expect(await request(client, { name: 'write_stdin', arguments: input })).toHaveProperty('requestState')
  const outputs = []
  // The first of these may still overlap the call that was left.
  await eventually(async () => {
    const { user, output } = await call('write_stdin', input)
    outputs.push(output)
    expect(user).toBe('declined')
  })
  expect(outputs.join('')).toContain('Unread\n')
})
