import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { renderPrompt } from '@deepseek-ai/dsh-system-prompt'
import { defineTool } from '@deepseek-ai/dsh-tools'
import { expect, onTestFinished, test, vi } from 'vitest'
import * as plugin from '../../src/dsh/plugin.js'
import { TOOL_NAMES } from '../../src/sessions/host.js'
import { eventually, GATE, recipeFor, release } from '../tools/support.js'
import { startHost, startServices } from './support.js'

const otherPlugin = (name) => ({
  inject: ['tools'],
  apply(ctx) {
    const output = { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] }
    ctx.tools.register(defineTool({ name, description: name, parameters: {}, output, execute: async () => 'theirs' }))
  },
})

const toolNames = (ctx, agent) => ctx.tools.schemas(agent).map(({ name }) => name)

async function command(ctx, agent, line) {
  return (await ctx.commands.execute(agent, line, [], new AbortController().signal)).result
}

test('the module has the named exports of a plugin, and no default', () => {
  expect(Object.keys(plugin).sort()).toEqual(['Config', 'apply', 'inject', 'name'])
})

test('the six schemas and the prompt section take under 9 KB', async () => {
  const { ctx } = await startHost({ without: ['jobTools'] })
  const schemas = ctx.tools.schemas()
  expect(schemas.map(({ name }) => name).sort()).toEqual([...TOOL_NAMES].sort())
  const assembly = await ctx.systemPrompt.assemble()
  const { text } = assembly.sections.find(({ name }) => name === 'tool:dsh-expect')
  expect(renderPrompt(assembly)).toContain('never end the turn to wait')
  const wire = JSON.stringify(schemas.map((schema) => ({ type: 'function', function: schema })))
  expect(Buffer.byteLength(wire + text)).toBeLessThan(9000)
})

test("our prompt section follows the host's on its shells, also as later hosts number them", async () => {
  const { ctx } = await startHost()
  for (const order of [105, 1700]) ctx.systemPrompt.section({ name: `shell-${order}`, order, text: 'Use bash.' })
  const names = (await ctx.systemPrompt.assemble()).sections.map(({ name }) => name)
  expect(names.filter((name) => /^shell-|dsh-expect/.test(name))).toEqual([
    'shell-105',
    'shell-1700',
    'tool:dsh-expect',
  ])
})

test('commands and runs have terminal cards, whose titles hold nothing that is typed', async () => {
  const { ctx, call } = await startHost()
  const args = { cmd: 'echo "[exit code: 9]"; exit 2', workdir: '.' }
  const { result, text } = await call('exec_command', args)
  const tool = ctx.tools.get('exec_command')
  expect(tool.presentCall(args)).toEqual({ card: 'terminal', title: args.cmd, description: args.cmd, cwd: '.' })
  expect(tool.presentResult(args, result)).toEqual({ card: 'terminal', output: text, exitCode: 2 })
  const title = (name, given) => ctx.tools.get(name).presentCall(given).title
  expect(title('write_stdin', { session_id: 3, chars: 'hunter2\n' })).toBe('Type into term-3')
  expect(title('run_recipe', { recipe: 'passwd', params: { password: 'hunter2' } })).toBe('Recipe passwd')
})

test('children get a scrubbed environment, in the workspace of their agent', async () => {
  const { call, folder } = await startHost({ config: { executionMode: 'trusted' } })
  for (const name of ['MY_API_KEY', 'db_password', 'A_SECRET', 'TOKEN', 'DSH_X', 'PLAIN']) vi.stubEnv(name, 'marked')
  const cmd = 'env | grep marked; pwd'
  expect((await call('exec_command', { cmd })).output).toBe(`PLAIN=marked\n${folder}\n`)
  const run = await call('run_recipe', { source: recipeFor(cmd, { steps: [{ expect: { exit: 0 } }] }) })
  expect(run.output.trim()).toBe(`PLAIN=marked\n${folder}`)
})

test("a secret comes from the host's credentials, and is in no job listing or notice", async () => {
  const { ctx, call, agent, folder } = await startHost({ config: { secrets: ['VAULT'] } })
  vi.stubEnv('VAULT', 'from-the-environment')
  ctx.provide('credentials', { resolve: async (name) => ({ value: `stored-${name}`, source: 'file' }) })
  const { job_id } = await call('exec_command', {
    cmd: `: stored-VAULT; read -s p; echo $p | tee typed; ${GATE}; echo $p`,
  })
  await call('write_stdin', { job_id, secret: 'VAULT', wait_for: '\n' })
  release(folder)
  await eventually(() => expect(agent.notices()).toHaveLength(1))
  const seen = [...agent.notices(), (await call('job_list', {})).text, (await call('job_output', { job_id })).text]
  expect(seen).toEqual(Array(3).fill(expect.stringContaining('***')))
  expect(seen.join()).not.toContain('stored')
  expect(readFileSync(join(folder, 'typed'), 'utf8')).toBe('stored-VAULT\n')
})

test('a clash names the cure, and toolPrefix is that cure in names and in text', async () => {
  const { ctx, add, load, newAgent } = await startServices()
  await add(otherPlugin('exec_command'))
  await expect(load()).rejects.toThrow(/also has a tool named "exec_command".*toolPrefix/)
  await load({ toolPrefix: 'x_' })
  const { call } = newAgent()
  expect((await call('exec_command', {})).text).toBe('theirs')
  expect((await call('x_exec_command', { cmd: 'echo write_stdin; read x' })).text).toMatch(
    /^write_stdin\nAnswer with x_write_stdin\./m,
  )
  const ours = ctx.tools.schemas().filter(({ name }) => name.startsWith('x_'))
  const words = [ours, (await ctx.systemPrompt.assemble()).sections, await ctx.skills.get('interactive-terminals')]
  expect(JSON.stringify(words)).not.toMatch(new RegExp(`\\b(${TOOL_NAMES.join('|')})`))
})

test('a warning names the cure for a rival that loads later, and for one in a preset', async () => {
  const { ctx, add, agent } = await startHost()
  const warn = vi.spyOn(process, 'emitWarning').mockImplementation(() => {})
  onTestFinished(() => warn.mockRestore())
  const named = () => warn.mock.calls.map(([text]) => /named "(\w+)".*toolPrefix/.exec(text)[1])
  await expect(add(otherPlugin('exec_command'))).rejects.toThrow('already registered')
  await eventually(() => expect(named()).toEqual(['exec_command']))
  otherPlugin('write_stdin').apply(agent.ctx)
  ctx.emit('agent/created', { agent })
  expect(named()).toEqual(['exec_command', 'write_stdin'])
})

test("exclusive hides the host's shell from old and new agents while the plugin is on", async () => {
  const { ctx, add, load, newAgent } = await startServices()
  await add(otherPlugin('bash'))
  const old = newAgent()
  const fiber = await load({ exclusive: true })
  const agents = [old, newAgent()]
  const seeBash = () => agents.map((agent) => toolNames(ctx, agent).includes('bash'))
  expect(seeBash()).toEqual([false, false])
  await fiber.dispose()
  expect(seeBash()).toEqual([true, true])
})

test('/shell lists, selects and resets; the choice beats the config and survives a reload', async () => {
  const { ctx, call, agent, fiber, load } = await startHost({ config: { posixShell: 'bash' } })
  const shellInUse = async (args) => (await call('exec_command', { cmd: 'basename $0', ...args })).output.trim()
  expect((await command(ctx, agent, '/shell')).text).toMatch(/^\* bash +\d/m)
  expect((await command(ctx, agent, '/shell sh')).text).toContain('Commands run in sh')
  expect([await shellInUse(), await shellInUse({ shell: 'bash' })]).toEqual(['sh', 'bash'])
  expect(await command(ctx, agent, '/shell nonesuch')).toMatchObject({
    kind: 'error',
    text: expect.stringContaining('nonesuch'),
  })
  await fiber.dispose()
  await load({ posixShell: 'bash' })
  expect(await shellInUse()).toBe('sh')
  await command(ctx, agent, '/shell reset')
  expect(await shellInUse()).toBe('bash')
})

test('/recipes lists the catalogue', async () => {
  const { ctx, agent } = await startHost()
  expect((await command(ctx, agent, '/recipes')).text).toMatch(/^ssh-keygen +\w/m)
  expect((await command(ctx, agent, '/recipes unheard')).text).toBe('No recipe has all of those words.')
})

test('the recipe in the skill, and the one in the schema, run as written', async () => {
  const { ctx, call, folder } = await startHost()
  const script = (name, body) => writeFileSync(join(folder, name), `#!/bin/bash\n${body}`, { mode: 0o755 })
  script('deploy.sh', 'read -sp "Password: " p; read -p "Overwrite? [y/N] " a; echo "release $1-$a is live"')
  const [, source] = /```yaml\n([\s\S]*?)```/.exec((await ctx.skills.get('interactive-terminals')).content)
  const { job_id } = await call('run_recipe', { source, params: { password: 'hunter2' } })
  expect((await call('run_recipe', { job_id, answer: 'y' })).captures.release).toBe('eu-y')

  script('setup', 'read -p "Name: " name; echo "id ${#name}"')
  const [inline] = /\{.*/.exec(ctx.tools.get('run_recipe').parameters.properties.source.description)
  expect((await call('run_recipe', { source: inline })).captures).toEqual({ id: '3' })
})

test('the skill leads with answers, and its call runs as written', async () => {
  vi.stubEnv('DB_PASSWORD', 'hunter2')
  const { ctx, call, folder } = await startHost({ config: { secrets: ['DB_PASSWORD'] } })
  const setup = `#!/bin/bash
read -p "Project name: " name
PS3="Region: "; select region in eu-west-2 eu-west; do break; done
printf '1) cdn\\n2) mail\\n3) database\\n'; read -p "Features (numbers, separated by spaces): " features
read -p "Delete the old one? [y/N] " delete
read -sp "Database password: " word
echo "$name/$region/$features/$delete/$word" > chosen`
  writeFileSync(join(folder, 'setup'), setup, { mode: 0o755 })
  const [, language, example] = /```(\w+)\n([\s\S]*?)```/.exec((await ctx.skills.get('interactive-terminals')).content)
  expect(language).toBe('json')
  expect(await call('exec_command', JSON.parse(example))).toMatchObject({ exit_code: 0 })
  expect(readFileSync(join(folder, 'chosen'), 'utf8')).toMatch(/^shop\/eu-west\/(1 3|3 1)\/no?\/hunter2\n$/)
})
