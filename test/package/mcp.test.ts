import { readFileSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { blocksOf, pageOf } from '../docs/examples.js'
import { connect, PATIENT } from '../mcp/support.js'
import { execute, installedTarball } from '../support/installed.js'
import { needs } from '../support/programs.js'

const blockIn = (wanted) => blocksOf(pageOf('mcp.md')).find(({ language }) => language === wanted).text
const tomlValue = (key) => JSON.parse(new RegExp(`^${key} = (.*)$`, 'm').exec(blockIn('toml'))[1])

const SET_UPS = {
  'Claude Code': JSON.parse(blockIn('json')).mcpServers['dsh-expect'],
  Codex: { command: tomlValue('command'), args: tomlValue('args') },
}

const WIZARD = `printf 'Project: '; read project
printf 'Region: '; read region
printf 'Send usage data? [y/N] '; read usage
printf 'Overwrite? '; read overwrite
echo "$project $region $usage $overwrite" > answers
echo 'Created build 42.'
`

const RECIPE = `spawn: [sh, wizard.sh]
steps:
  - { expect: "Project:", send: shop }
  - expect: "Overwrite?"
    yield: { message: Overwrite it?, into: overwrite, choices: [yes, no] }
    send: \${{ overwrite }}
  - expect: { regex: 'build (?<build>\\d+)\\.' }
`

let PATH

beforeAll(async () => {
  PATH = dirname((await installedTarball()).cli) + delimiter + process.env.PATH
})

test('the hand-over: a run pauses, is helped by hand and by answer, completes, and its repair needs no help', async () => {
  const { call, folder, faults } = await connect({ command: 'dsh-expect', env: { PATH } })
  const answers = () => readFileSync(join(folder, 'answers'), 'utf8')
  writeFileSync(join(folder, 'wizard.sh'), WIZARD)
  writeFileSync(join(folder, 'wizard.yaml'), RECIPE)

  const paused = await call('run_recipe', { recipe: 'wizard.yaml' })
  const { job_id } = paused
  expect(paused).toMatchObject({ status: 'yielded', reason: 'unexpected_prompt', prompt: 'Region: ' })
  expect(paused.text).toContain(`[job_id: ${job_id}]`)
  expect((await call('manage_session', { action: 'list' })).sessions).toMatchObject([{ job_id, recipe: 'yielded' }])

  const usage = { prompt: 'Send usage data? [y/N] ' }
  expect(await call('write_stdin', { job_id, chars: 'eu\n', ...PATIENT })).toMatchObject({
    status: 'waiting',
    ...usage,
  })
  expect(await call('run_recipe', { job_id })).toMatchObject({ reason: 'unexpected_prompt', ...usage })
  expect(await call('run_recipe', { job_id, answer: 'n' })).toMatchObject({ reason: 'asked', choices: ['yes', 'no'] })
  expect(await call('run_recipe', { job_id, answer: 'perhaps' })).toMatchObject({ isError: true })
  const completed = { status: 'completed', exit_code: 0, captures: { build: '42' } }
  expect(await call('run_recipe', { job_id, answer: 'yes' })).toMatchObject(completed)
  expect(answers()).toBe('shop eu n yes\n')

  const { kind, yaml } = await call('draft_recipe', { job_id })
  expect(kind).toBe('repaired')
  const again = await call('run_recipe', { source: yaml })
  expect(again.reason).toBe('asked')
  expect(await call('run_recipe', { job_id: again.job_id, answer: 'no' })).toMatchObject(completed)
  expect(answers()).toBe('shop eu n no\n')
  expect(faults).toEqual([])
})

test.runIf(needs('ssh-keygen')).each(Object.keys(SET_UPS))(
  'the documented command for %s runs a bundled recipe with its secret',
  async (client) => {
    const DEPLOY_PASSWORD = 'c0rrect h0rse'
    const { call, folder } = await connect({ ...SET_UPS[client], env: { PATH, DEPLOY_PASSWORD } })
    const secrets = { passphrase: 'DEPLOY_PASSWORD' }
    const result = await call('run_recipe', { recipe: 'ssh-keygen', params: { path: 'key' }, secrets })
    expect(result.status).toBe('completed')
    const open = (passphrase) => execute('ssh-keygen', ['-y', '-P', passphrase, '-f', 'key'], { cwd: folder })
    expect((await open(DEPLOY_PASSWORD)).stdout).toBe(readFileSync(join(folder, 'key.pub'), 'utf8'))
    await expect(open('')).rejects.toThrow('incorrect passphrase')
  },
)
