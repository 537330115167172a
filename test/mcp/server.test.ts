import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { createToolbox } from '../../src/tools/index.js'
import { eventually, GATE, isAlive, recipeFor, release } from '../tools/support.js'
import { connect, PATIENT } from './support.js'

const pidFrom = (folder) => eventually(() => Number(/\d+\n/.exec(readFileSync(join(folder, 'pid'), 'utf8'))[0]))

test('the six tools are listed as they are defined, without the arguments of a sandbox', async () => {
  const { client, tools } = await connect()
  const toolbox = createToolbox()
  expect(client.getServerVersion()).toEqual({ name: 'dsh-expect', version: manifest.version })
  expect(client.getInstructions()).toBe(toolbox.instructions)
  expect(tools).toEqual(
    toolbox.tools.map(({ name, description, inputSchema, outputSchema, annotations }) => {
      return { name, title: annotations.title, description, inputSchema, outputSchema, annotations }
    }),
  )
  expect(Object.fromEntries(tools.map(({ name, annotations }) => [name, annotations.readOnlyHint]))).toEqual({
    exec_command: false,
    write_stdin: false,
    run_recipe: false,
    list_recipes: true,
    manage_session: false,
    draft_recipe: false,
  })
  expect(JSON.stringify(tools)).not.toContain('sandbox_permissions')
})

test.each([true, false])('a result is text and structure, and no output enters the protocol (tty: %s)', async (tty) => {
  const { call, folder, faults } = await connect()
  const result = await call('exec_command', { cmd: 'pwd; echo "{é" >&2; exit 3', tty, ...PATIENT })
  expect(result).toMatchObject({ status: 'exited', exit_code: 3, output: `${folder}\n{é\n`, isError: undefined })
  expect(result.text).toContain('[exit code: 3]')
  expect(faults).toEqual([])
})

test('a bad argument or recipe is a result for the model, and an unknown tool is a protocol error', async () => {
  const { call } = await connect()
  const refusal = (text) => ({ isError: true, text: expect.stringMatching(text) })
  expect(await call('exec_command')).toEqual(refusal(/cmd/))
  expect(await call('write_stdin', { job_id: 'term-9' })).toEqual(refusal(/no terminal "term-9"/))
  expect(await call('run_recipe', { source: 'steps:\n  - expct: a' })).toEqual(refusal(/source:2:5.*expect/s))
  await expect(call('bash', {})).rejects.toThrow('Unknown tool "bash". The tools are exec_command, ')
  expect((await call('list_recipes', { query: 'keygen' })).text).toContain('ssh-keygen')
})

test('the steps of a recipe arrive as progress while the call waits', async () => {
  const { call, folder } = await connect()
  const source = recipeFor(`echo one; ${GATE}; echo two`, { steps: [{ expect: 'one' }, { id: 'last', expect: 'two' }] })
  const heard = []
  const result = call('run_recipe', { source }, { onprogress: (progress) => heard.push(progress) })
  await eventually(() => expect(heard.at(-1)).toEqual({ progress: heard.length, message: 'step last (line 1)' }))
  release(folder)
  expect((await result).status).toBe('completed')
})

test.each([
  ['exec_command', { cmd: 'echo $$ > pid; exec sleep 1000' }],
  ['run_recipe', { source: recipeFor('echo $$ > pid; exec sleep 1000', { steps: [{ expect: 'never' }] }) }],
])('cancelling %s ends the program that it started, and the server goes on', async (name, input) => {
  const { call, folder } = await connect()
  const abort = new AbortController()
  const result = call(name, { ...input, ...PATIENT }, { signal: abort.signal })
  const pid = await pidFrom(folder)
  expect(isAlive(pid)).toBe(true)
  abort.abort('no longer needed')
  await expect(result).rejects.toThrow('no longer needed')
  await eventually(() => expect(isAlive(pid)).toBe(false))
  expect((await call('manage_session', { action: 'list' })).sessions).toEqual([])
})

test('a cancelled wait holds the run, and the next call goes on with it', async () => {
  const { call, folder } = await connect()
  const source = recipeFor(`${GATE}; read -p "Name: " x; echo $x > typed`, {
    steps: [{ expect: 'Name:', send: 'Ann' }],
  })
  const { job_id } = await call('run_recipe', { source, yield_time_ms: 0 })
  await expect(call('run_recipe', { job_id, ...PATIENT }, { timeout: 500 })).rejects.toThrow('timed out')
  const look = (args) => call('write_stdin', { job_id, ...args })
  await eventually(async () => expect((await look()).text).toContain('A recipe is held here'))
  release(folder)
  await look({ wait_for: 'Name:', ...PATIENT })
  expect(await look({ yield_time_ms: 300 })).toMatchObject({ output: '' })
  expect(existsSync(join(folder, 'typed'))).toBe(false)
  expect((await call('run_recipe', { job_id, ...PATIENT })).status).toBe('completed')
  expect(readFileSync(join(folder, 'typed'), 'utf8')).toBe('Ann\n')
})

test('a cancelled poll leaves the program alive and its output unread', async () => {
  const { call, client, folder } = await connect()
  const { job_id } = await call('exec_command', { cmd: `echo up; ${GATE}; echo late`, wait_for: 'up\\n', ...PATIENT })
  const abort = new AbortController()
  const poll = call('write_stdin', { job_id, ...PATIENT }, { signal: abort.signal })
  await client.ping()
  abort.abort('enough')
  await expect(poll).rejects.toThrow('enough')
  await client.ping()
  release(folder)
  expect(await call('write_stdin', { job_id, ...PATIENT })).toMatchObject({ output: 'late\n', exit_code: 0 })
})

test('only an allowed secret can be typed, and it is in no result and no environment', async () => {
  const env = { ALLOWED: 'c0rrect-h0rse', OTHER: 'other' }
  const { call, folder } = await connect({ args: ['mcp', '--allow-secret', 'ALLOWED'], env })
  const cmd = 'echo "[$ALLOWED]"; read -rsp Password: word; echo "$word" | tee typed'
  const { job_id, output } = await call('exec_command', { cmd, ...PATIENT })
  expect(output).toBe('[]\nPassword:')
  expect(await call('write_stdin', { job_id, secret: 'OTHER' })).toMatchObject({ isError: true })
  expect(existsSync(join(folder, 'typed'))).toBe(false)
  const result = await call('write_stdin', { job_id, secret: 'ALLOWED', ...PATIENT })
  expect(result.output).toBe('***\n')
  expect(JSON.stringify(result)).not.toContain(env.ALLOWED)
  expect(readFileSync(join(folder, 'typed'), 'utf8')).toBe(`${env.ALLOWED}\n`)
})
