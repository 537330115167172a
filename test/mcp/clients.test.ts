import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { CLI, runCli } from '../support/cli.js'
import { scratch } from '../support/scratch.js'
import { connect, PATIENT, REVISIONS } from './support.js'

const PASSWORD = { cmd: 'read -sp "Password: " word', ...PATIENT }
const open = (HOME) => runCli(['open'], { env: { HOME, DSH_HOME: '' } })

test.each([
  ['codex-mcp-client', REVISIONS[0], 11_000],
  ['codex-mcp-client', REVISIONS[1], 11_000],
  ['Visual Studio Code', REVISIONS[0], 50_000],
])('%s, on revision %s, gets only the text, in pages that it does not cut', async (name, revision, mostBytes) => {
  const { call, tools } = await connect({ name, revision })
  expect(tools.filter((tool) => tool.outputSchema)).toEqual([])
  const { text, ...fields } = await call('exec_command', { cmd: 'seq 30000', ...PATIENT })
  expect(fields).toEqual({})
  expect(text).toContain('[job_id: term-1]')
  expect(text.length).toBeLessThan(mostBytes)
})

test('opencode gets no more lines than it shows, and loses none', async () => {
  const { call } = await connect({ name: 'opencode' })
  const source = JSON.stringify({
    spawn: 'yes | head -9000; echo END',
    steps: [{ expect: { regex: '(?s)(?<all>y.*)END' } }],
  })
  const pages = [await call('exec_command', { cmd: 'yes | head -3000', ...PATIENT })]
  while (pages.at(-1).text.includes('[truncated')) pages.push(await call('write_stdin', { job_id: 'term-1' }))
  for (const { text } of [...pages, await call('run_recipe', { source })]) {
    expect(text.split('\n').length).toBeLessThan(2000)
  }
  expect(pages.flatMap(({ text }) => text.split('[truncated')[0].match(/^y$/gm))).toHaveLength(3000)
})

test('--workspace is where commands run and project recipes are found, and it has to exist', async () => {
  const workspace = scratch()
  mkdirSync(join(workspace, '.dsh', 'recipes'), { recursive: true })
  writeFileSync(
    join(workspace, '.dsh', 'recipes', 'mark.yaml'),
    'spawn: [touch, mark]\nsteps: [{ expect: { exit: 0 } }]',
  )
  const { call } = await connect({ args: ['mcp', '--workspace', workspace] })
  expect((await call('exec_command', { cmd: 'pwd', ...PATIENT })).output).toBe(`${workspace}\n`)
  expect((await call('run_recipe', { recipe: 'project/mark' })).status).toBe('completed')
  expect(readdirSync(workspace)).toContain('mark')
  for (const path of ['missing', 'mark']) {
    const stderr = `dsh-expect: --workspace takes a folder that exists, and "${path}" is none.\n`
    expect(await runCli(['mcp', '--workspace', path], { cwd: workspace })).toMatchObject({ code: 2, stderr })
  }
})

test.each(REVISIONS)('the skill is a resource, a prompt and a file, on revision %s', async (revision) => {
  const { client } = await connect({ revision })
  const { stdout: file } = await runCli(['skill'])
  expect(file).toMatch(/^---\nname: interactive-terminals\ndescription: .+\n---\n\n# Interactive programs/)
  expect(file).not.toContain('sandbox_permissions')
  const [{ uri }] = (await client.listResources()).resources
  expect((await client.readResource({ uri })).contents[0].text).toBe(file)
  const [{ name }] = (await client.listPrompts()).prompts
  expect(file).toContain((await client.getPrompt({ name })).messages[0].content.text)
  await expect(client.readResource({ uri: 'skill://other' })).rejects.toThrow('Unknown resource')
})

test.each([
  ['decline', 'declined', /declined/],
  ['cancel', 'unreachable', /dsh-expect open/],
])('ask_user, when the reply to the elicitation is %s', async (action, user, words) => {
  const { call } = await connect({ onElicit: () => ({ action }) })
  const { job_id } = await call('exec_command', PASSWORD)
  const result = await call('write_stdin', { job_id, ask_user: 'To log in.' })
  expect(result).toMatchObject({ user, status: 'waiting', text: expect.stringMatching(words) })
  expect(JSON.stringify(result)).not.toContain('127.0.0.1')
})

test('without elicitation, the agent is told how the person gets to the page', async () => {
  const { call } = await connect()
  const { job_id } = await call('exec_command', PASSWORD)
  const result = await call('write_stdin', { job_id, ask_user: 'To log in.', yield_time_ms: 100 })
  expect(result).toMatchObject({ user: 'unreachable', hint: expect.stringContaining('`dsh-expect open`') })
})

test('dsh-expect open prints the link of a live server, but not to its agent', async () => {
  const { call, client, folder, temporary } = await connect()
  const { stdout } = await open(temporary)
  const [link, where] = stdout.split('  ')
  expect(where).toBe(`test in ${folder}\n`)
  expect(await (await fetch(link)).text()).toContain('<title>Terminals</title>')
  const cmd = `"${process.execPath}" "${CLI}" open`
  expect(await call('exec_command', { cmd, ...PATIENT })).toMatchObject({
    exit_code: 2,
    output: expect.stringContaining('not for an agent'),
  })

  await client.close()
  const servers = join(temporary, '.dsh', 'dsh-expect', 'servers')
  mkdirSync(join(servers, '99999999-killed'))
  expect(await open(temporary)).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('none of your MCP servers'),
  })
  expect(readdirSync(servers)).toEqual([])
})
