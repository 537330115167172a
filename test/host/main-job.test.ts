import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { needs } from '../support/programs.js'
import { scratch } from '../support/scratch.js'
import { useDsh } from './support/dsh.js'

const dsh = useDsh()

const jobIdIn = (text) => text.match(/\[job_id: (term-\d+)\]/)[1]

test.runIf(needs('ssh-keygen'))('one call makes a key that only its passphrase opens', async () => {
  const cwd = scratch()
  const passphrase = 'correct horse battery staple'
  const patch = [{ id: 'dsh-expect', config: { secrets: ['DEPLOY_PHRASE'] } }]

  const { requests, log } = await dsh.chat({ cwd, patch, env: { DEPLOY_PHRASE: passphrase } }, async (call) => {
    const input = { recipe: 'ssh-keygen', params: { path: 'deploy' }, secrets: { passphrase: 'DEPLOY_PHRASE' } }
    expect(await call('run_recipe', input)).toContain('[status: completed]')
  })

  const open = (guess) => spawnSync('ssh-keygen', ['-y', '-P', guess, '-f', 'deploy'], { cwd, encoding: 'utf8' })
  expect(open(passphrase).stdout).toBe(readFileSync(join(cwd, 'deploy.pub'), 'utf8'))
  expect(open('').stderr).toContain('incorrect passphrase')
  expect(JSON.stringify(requests) + log).not.toContain(passphrase)
})

const INSTALLER = `
printf 'Project name: '; read name
printf 'Accept the new licence? [y/N] '; read accepted
printf 'Region: '; read region
echo "$name $accepted $region" > answers
echo "Installed as release 42."
`

const INSTALL = `
spawn: [sh, install.sh]
steps:
  - expect: "Project name:"
    send: shop
  - id: region
    expect: "Region:"
    send: eu
  - expect: { regex: 'release (?<release>\\d+)\\.' }
`

test('a run pauses at an unforeseen prompt, takes an answer typed by hand, and completes', async () => {
  const cwd = scratch()
  writeFileSync(join(cwd, 'install.sh'), INSTALLER)

  await dsh.chat({ cwd }, async (call) => {
    const paused = await call('run_recipe', { source: INSTALL, yield_time_ms: 60_000 })
    expect(paused).toContain('[status: yielded]')
    expect(paused).toContain('unexpected_prompt')
    expect(paused).toContain('Accept the new licence? [y/N]')
    expect(existsSync(join(cwd, 'answers'))).toBe(false)

    const job_id = jobIdIn(paused)
    const typed = await call('write_stdin', { job_id, chars: 'y\n', wait_for: 'Region:', yield_time_ms: 60_000 })
    expect(typed).toContain('Region:')

    const resumed = await call('run_recipe', { job_id, yield_time_ms: 60_000 })
    expect(resumed).toContain('[status: completed]')
    expect(resumed).toContain('[exit code: 0]')
  })

  expect(readFileSync(join(cwd, 'answers'), 'utf8')).toBe('shop y eu\n')
})

test.runIf(needs('python3'))('a recipe runs on a REPL that exec_command opened, and leaves it alive', async () => {
  const cwd = scratch()

  await dsh.chat({ cwd }, async (call) => {
    const patient = { yield_time_ms: 60_000 }
    const job_id = jobIdIn(await call('exec_command', { cmd: 'python3 -q', wait_for: '>>> ', ...patient }))
    await call('write_stdin', { job_id, chars: 'by_hand = 1111\n', wait_for: '>>> ', ...patient })

    const params = { commands: ['by_recipe = by_hand * 7', 'by_recipe + 1'] }
    const ran = await call('run_recipe', { recipe: 'python-repl', job_id, params, ...patient })
    expect(ran).toContain('[status: completed]')
    expect(ran).toContain('7778')
    expect(jobIdIn(ran)).toBe(job_id)

    const after = await call('write_stdin', { job_id, chars: 'by_recipe + 2\n', wait_for: '7779', ...patient })
    expect(after).toContain('7779')
  })
})
