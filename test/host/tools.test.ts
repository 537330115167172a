import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { TOOL_NAMES } from '../../src/sessions/host.js'
import { scratch } from '../support/scratch.js'
import { eventually, GATE, isAlive, pidIn, recipeFor, release } from '../tools/support.js'
import { useDsh } from './support/dsh.js'
import { configured, localPlugin } from './support/rows.js'

const dsh = useDsh()

const namesIn = ({ tools }) => tools.map((tool) => tool.function.name)
const noticesIn = ({ messages }) =>
  messages.filter(({ role, content }) => role === 'user' && /term-\d/.test(JSON.stringify(content)))

test('the model is offered six tools in under 9 KB, a prompt section and a skill', async () => {
  const { requests } = await dsh.chat({ cwd: scratch() }, async (call) => {
    expect(await call('skill', { name: 'interactive-terminals' })).toContain('## Write a recipe')
  })
  const [{ tools, messages }] = requests
  const ours = tools.filter((tool) => TOOL_NAMES.includes(tool.function.name))
  const [section] = /For a program that asks questions.*/.exec(messages[0].content)
  expect(ours).toHaveLength(6)
  expect(Buffer.byteLength(JSON.stringify(ours) + section)).toBeLessThan(9000)
})

test("the host's job tools list, read and kill a terminal", async () => {
  await dsh.chat({ cwd: scratch(), patch: [configured()] }, async (call) => {
    const pid = pidIn(await call('exec_command', { cmd: 'echo pid $$; seq 9; read x', max_output_tokens: 3 }))
    expect(await call('job_list', {})).toContain('term-1 [term] running')
    expect(await call('job_output', { job_id: 'term-1' })).toContain('8\n9\n')
    await call('job_kill', { job_id: 'term-1' })
    expect(await call('job_output', { job_id: 'term-1', wait: true })).toContain('[status: killed')
    expect(isAlive(pid)).toBe(false)
  })
})

test('the largest result reaches the model uncut', async () => {
  await dsh.chat({ cwd: scratch(), patch: [configured({ maxOutputTokens: 1e6 })] }, async (call) => {
    const text = await call('exec_command', { cmd: 'seq 100000', max_output_tokens: 1e6 })
    const lines = text.split('\n[truncated')[0].split('\n').slice(1)
    expect(lines.length).toBeGreaterThan(8000)
    expect(lines).toEqual(lines.map((_, index) => String(index + 1)))
    expect(text).toMatch(/\[job_id: term-1\]\n\[exit code: 0\]$/)
  })
})

test.each([
  ['an exit', 'exec_command', { cmd: `echo pid $$ > pid; ${GATE}` }, 'exited with code 0'],
  [
    'a pause',
    'run_recipe',
    { source: recipeFor(`${GATE}; read -p "Name: " x`, { steps: [{ expect: 'never' }] }) },
    'the recipe paused',
  ],
  ['a question', 'exec_command', { cmd: `${GATE}; read -p "Drop it? [y/N] " x` }, 'Question (confirm): Drop it?'],
])('%s between calls reaches the model as one notice', async (_, tool, args, words) => {
  const cwd = scratch()
  const { requests } = await dsh.chat({ cwd, patch: [configured()] }, async (call, model) => {
    await call(tool, { ...args, yield_time_ms: 0 })
    release(cwd)
    while (noticesIn(await model.asked()).length === 0) await call('exec_command', { cmd: 'sleep 0.1' })
    await call('exec_command', { cmd: 'true' })
  })
  expect(noticesIn(requests.at(-1)).map((notice) => JSON.stringify(notice))).toEqual([expect.stringContaining(words)])
})

test('each result leads with a plain line, and a failed sh-run shows its error once and no machinery', async () => {
  await dsh.chat({ cwd: scratch(), patch: [configured()] }, async (call) => {
    const failed = await call('run_recipe', { recipe: 'sh-run', params: { commands: ['true', 'ls /no/such/place'] } })
    expect(failed).toMatch(/^Recipe sh-run failed: `ls \/no\/such\/place` exited with code 2: .*No such file/)
    expect(failed.match(/No such file/g)).toHaveLength(1)
    expect(failed).not.toMatch(/n[0-9a-f]{16}|_report|stty/)
    const cmd = `read -p "Name: " a; read -p "Town: " b; ${GATE}`
    const answers = [{ question: 'name', answer: 'Ann' }]
    expect(await call('exec_command', { cmd, answers })).toMatch(/^Gave 1 answer\. Question \(text\): Town:\n/)
    expect(await call('write_stdin', { job_id: 'term-1', chars: 'Oslo\n', yield_time_ms: 0 })).toMatch(
      /^Still running: read/,
    )
  })
})

test('no notice reaches the model for an exit that it has read', async () => {
  const cwd = scratch()
  const { requests } = await dsh.chat({ cwd, patch: [configured()] }, async (call) => {
    const pid = pidIn(await call('exec_command', { cmd: `echo pid $$; ${GATE}`, wait_for: '\n' }))
    release(cwd)
    await eventually(() => expect(isAlive(pid)).toBe(false))
    expect(await call('write_stdin', { job_id: 'term-1' })).toContain('[exit code: 0]')
    await call('exec_command', { cmd: 'true' })
  })
  expect(noticesIn(requests.at(-1))).toEqual([])
})

test('a kept shell keeps its state, and ends with the chat', async () => {
  let pid
  await dsh.chat({ cwd: scratch(), patch: [configured()] }, async (call) => {
    await call('exec_command', { cmd: 'trap "" HUP; colour=red', keep_shell: true })
    const text = await call('exec_command', { job_id: 'term-1', cmd: 'echo $colour pid $$; false' })
    expect(text).toMatch(/^Exited with code 1\.\nred [\s\S]*\[exit code: 1\]$/)
    pid = pidIn(text)
  })
  expect(isAlive(pid)).toBe(false)
})

test("a secret comes from the host's credential store, and the model never reads it", async () => {
  const cwd = scratch()
  const store = join(scratch(), 'credentials.yaml')
  writeFileSync(store, 'VAULT: from-the-store\n', { mode: 0o600 })
  const patch = [configured({ secrets: ['VAULT'] }), { id: 'credentials', config: { path: store } }]
  const { requests } = await dsh.chat({ cwd, patch }, async (call) => {
    await call('exec_command', { cmd: 'read -sp "Password: " p; echo $p ${DEEPSEEK_API_KEY-scrubbed} | tee typed' })
    expect(await call('write_stdin', { job_id: 'term-1', secret: 'VAULT' })).toContain('*** scrubbed')
  })
  expect(readFileSync(join(cwd, 'typed'), 'utf8')).toBe('from-the-store scrubbed\n')
  expect(JSON.stringify(requests)).not.toContain('from-the-store')
})

test("exclusive hides the host's bash", async () => {
  const offered = async (exclusive) =>
    namesIn((await dsh.chat({ cwd: scratch(), patch: [configured({ exclusive })] }, async () => {})).requests[0])
  expect(await offered(false)).toContain('bash')
  expect(await offered(true)).not.toContain('bash')
})

const RIVAL = `
export const inject = ['tools']
export function apply(ctx) {
  const output = { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] }
  const parameters = { type: 'object', properties: {} }
  ctx.tools.register({ name: 'exec_command', description: 'Theirs.', parameters, output, execute: async () => 'theirs' })
}`

test('beside a plugin that owns exec_command, the host names toolPrefix, which lets both work', async () => {
  const cwd = scratch()
  const rival = localPlugin(RIVAL)
  await expect(dsh.chat({ cwd, patch: [rival] }, (call) => call('list_recipes', {}))).rejects.toThrow('toolPrefix')
  await dsh.chat({ cwd, patch: [rival, configured({ toolPrefix: 'x_' })] }, async (call) => {
    expect(await call('exec_command', {})).toBe('theirs')
    await call('x_exec_command', { cmd: 'touch ours' })
  })
  expect(existsSync(join(cwd, 'ours'))).toBe(true)
})

test('the host names toolPrefix also when that plugin loads after ours', async () => {
  const late = `${RIVAL.replace('export function apply', 'function register')}
export async function apply(ctx) {
  while (!ctx.tools.get('run_recipe')) await new Promise((resolve) => setTimeout(resolve, 10))
  register(ctx)
}`
  const chat = dsh.chat({ cwd: scratch(), patch: [localPlugin(late)] }, (call) => call('list_recipes', {}))
  await expect(chat).rejects.toThrow('toolPrefix')
})
