import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Config } from '../../src/dsh/plugin.js'
import { scratch } from '../support/scratch.js'
import { eventually, numbers, readToEnd, recipeFor } from '../tools/support.js'
import { startHost } from './support.js'

const callWith = async (config) => (await startHost({ config })).call

test('the config has its defaults', () => {
  expect(Config({})).toEqual({
    executionMode: 'host-policy',
    exclusive: false,
    toolPrefix: '',
    secrets: [],
    recipeDirs: [],
    ptyFallback: 'pipe',
    maxSessions: 64,
    defaultYieldTimeMs: 10_000,
    pollYieldTimeMs: 250,
    maxOutputBytes: 1_048_576,
    maxSpillBytes: 67_108_864,
    defaultMaxOutputTokens: 10_000,
    maxOutputTokens: 10_000,
    finishedJobTtlMs: 1_800_000,
    rows: 24,
    cols: 80,
    windowsPtyStartupGraceMs: 2000,
  })
})

test.each([
  ['executionMode', 'open'],
  ['ptyFallback', 'maybe'],
  ['maxSessions', 0],
  ['rows', 1.5],
  ['pollYieldTimeMs', -1],
  ['toolPrefix', 'a b'],
  ['secrets', ['not a name']],
])('the config refuses %s: %j', (key, value) => {
  expect(() => Config({ [key]: value })).toThrow(key)
})

test('rows and cols size a terminal, which manage_session lists, peeks at, resizes and closes', async () => {
  const call = await callWith({ rows: 30, cols: 100 })
  const { job_id } = await call('exec_command', { cmd: 'while stty size; do read x; done' })
  const manage = (action, args) => call('manage_session', { action, job_id, ...args })
  expect((await manage('peek')).output).toBe('30 100\n')
  await manage('resize', { rows: 40 })
  expect((await call('write_stdin', { job_id, chars: '\n' })).output).toBe('\n40 100\n')
  await manage('close')
  expect((await manage('list')).sessions).toMatchObject([{ job_id, status: 'exited' }])
})

test('defaultYieldTimeMs ends a command call, and pollYieldTimeMs a poll', async () => {
  const start = { cmd: 'sleep 600' }
  expect((await (await callWith({ defaultYieldTimeMs: 10 }))('exec_command', start)).status).toBe('running')
  const call = await callWith({ pollYieldTimeMs: 10 })
  const { job_id } = await call('exec_command', { ...start, yield_time_ms: 0 })
  expect((await call('write_stdin', { job_id })).status).toBe('running')
})

test('defaultMaxOutputTokens sizes a page, and maxOutputTokens bounds it', async () => {
  const call = await callWith({ defaultMaxOutputTokens: 5, maxOutputTokens: 10 })
  const cmd = 'yes 123456789 | head'
  expect((await call('exec_command', { cmd })).output).toHaveLength(20)
  expect((await call('exec_command', { cmd, max_output_tokens: 1000 })).output).toHaveLength(40)
})

test('past maxOutputBytes output goes to a private file, and no page loses any', async () => {
  const call = await callWith({ maxOutputBytes: 10_000 })
  const first = await call('exec_command', { cmd: 'seq 40000' })
  expect(statSync(first.spill_path).mode & 0o777).toBe(0o600)
  expect(readFileSync(first.spill_path, 'utf8')).toBe(numbers(40_000))
  expect(await readToEnd(first, (args) => call('write_stdin', args))).toEqual({ output: numbers(40_000), dropped: 0 })
})

test('past maxSpillBytes the loss is counted', async () => {
  const call = await callWith({ maxOutputBytes: 5000, maxSpillBytes: 5000 })
  const first = await call('exec_command', { cmd: 'seq 40000' })
  expect(first.text).toMatch(/\[dropped: \d+ bytes of output were lost\]/)
  const { output, dropped } = await readToEnd(first, (args) => call('write_stdin', args))
  expect(output.length + dropped).toBe(numbers(40_000).length)
})

test('maxSessions counts the terminals of every agent', async () => {
  const { call, newAgent } = await startHost({ config: { maxSessions: 1 } })
  await call('exec_command', { cmd: 'read x' })
  await expect(newAgent().call('exec_command', { cmd: 'true' })).rejects.toThrow('the limit (maxSessions)')
})

test("after finishedJobTtlMs a job is freed, and the host's job_output still answers", async () => {
  const call = await callWith({ finishedJobTtlMs: 10 })
  const { job_id } = await call('exec_command', { cmd: 'read x; exit 4' })
  await call('write_stdin', { job_id, chars: '\n' })
  await eventually(() => expect(call('write_stdin', { job_id })).rejects.toThrow('a finished one is freed after'))
  expect((await call('job_output', { job_id })).text).toContain('exit code: 4')
})

test('recipeDirs are searched before the bundled recipes', async () => {
  const shelf = scratch()
  writeFileSync(join(shelf, 'ssh-keygen.yaml'), recipeFor('echo shelf', { steps: [{ expect: 'shelf' }] }))
  const call = await callWith({ recipeDirs: [shelf] })
  expect((await call('run_recipe', { recipe: 'ssh-keygen' })).text).toMatch(
    /^Recipe ssh-keygen completed\.\nshelf\n[\s\S]*\[status: completed\]/,
  )
})
