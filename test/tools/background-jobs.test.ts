import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { HAS_PROC } from '../../src/terminal/platform/linux/proc.js'
import { connect } from '../mcp/support.js'
import { CLI } from '../support/cli.js'
import { needs } from '../support/programs.js'
import { eventually, GATE, isAlive, pidIn, release, useTools } from './support.js'

const JOB = `sh -c '${GATE}; echo noise && echo $$ > pid.new && mv pid.new pid; exec sleep 600'`

const pidFrom = (folder) => eventually(() => Number(readFileSync(join(folder, 'pid'), 'utf8').match(/\d+/)[0]))

async function expectToRunUntilItsAgentEnds({ folder, sessions }) {
  release(folder)
  const pid = await pidFrom(folder)
  expect(isAlive(pid)).toBe(true)
  await sessions.closeAll()
  expect(isAlive(pid)).toBe(false)
}

describe.each(['bash', 'sh', ...(needs('zsh') ? ['zsh'] : [])])('a job that %s leaves behind', (shell) => {
  test.each([
    [`nohup ${JOB} >/dev/null 2>&1 &`, 0],
    [`setsid ${JOB} &`, 0],
    [`${JOB} &`, 0],
    [`set -e; (${JOB} &); exit 3`, 3],
  ])('runs until its agent ends: %s', async (cmd, exit_code) => {
    const tools = useTools()
    expect(await tools.exec({ cmd, shell })).toMatchObject({ status: 'exited', exit_code, output: '' })
    await expectToRunUntilItsAgentEnds(tools)
  })
})

test('a job outlives a command on pipes, and can still write', async () => {
  const tools = useTools()
  await tools.exec({ cmd: `${JOB} &`, tty: false })
  await expectToRunUntilItsAgentEnds(tools)
})

test.each(['./start.sh', 'sh start.sh'])('a job outlives the script that starts it: %s', async (cmd) => {
  const tools = useTools()
  writeFileSync(join(tools.folder, 'start.sh'), `#!/bin/sh\nnohup ${JOB} >/dev/null 2>&1 &\n`, { mode: 0o755 })
  await tools.exec({ cmd })
  await expectToRunUntilItsAgentEnds(tools)
})

test.runIf(needs('npm'))('a job outlives the package script that starts it', async () => {
  const tools = useTools()
  writeFileSync(join(tools.folder, 'package.json'), JSON.stringify({ scripts: { serve: `${JOB} &` } }, null, 2))
  await tools.exec({ cmd: 'npm run --silent serve' })
  await expectToRunUntilItsAgentEnds(tools)
})

test('a command with a job reports its signal and its syntax errors as any other does', async () => {
  const { exec } = useTools()
  expect(await exec({ cmd: 'true & kill -TERM $$' })).toMatchObject({ signal: 'SIGTERM', output: '' })
  const { exit_code, output } = await exec({ cmd: 'true & )' })
  expect(exit_code).toBe(2)
  expect(output).toContain('syntax error')
  expect(output).not.toContain('trap')
})

describe.runIf(HAS_PROC)('a daemon without its environment', () => {
  const DAEMONS = [
    ['cleared', `env -i setsid sh -c 'echo $$ > pid; exec sleep 600' >/dev/null 2>&1 &`],
    ...(needs('redis-server')
      ? [['overwritten', 'redis-server --port 0 --unixsocket s --save "" --daemonize yes --pidfile "$PWD/pid"']]
      : []),
  ]

  test.each(DAEMONS)('ends with its own agent and no other: %s', async (_, cmd) => {
    const { folder, exec, sessions, openCaller } = useTools()
    const other = openCaller()
    await exec({ cmd })
    await other.exec({ cmd: 'true' })
    const pid = await pidFrom(folder)
    await other.sessions.closeAll()
    expect(isAlive(pid)).toBe(true)
    await sessions.closeAll()
    expect(isAlive(pid)).toBe(false)
  })

  test('leaves our own limits as they were', async () => {
    const limits = () => readFileSync('/proc/self/limits', 'utf8')
    const before = limits()
    await useTools().exec({ cmd: 'true' })
    expect(limits()).toBe(before)
  })
})

test.runIf(HAS_PROC && needs('ssh-agent', 'setpriv'))(
  'ssh-agent, which hides its environment, ends with its agent',
  async () => {
    // With its privileges, root could read it all the same.
    const asUser = process.getuid() === 0 ? ['setpriv', '--bounding-set=-all', '--inh-caps=-all'] : []
    const { client, call } = await connect({ command: 'env', args: [...asUser, CLI, 'mcp'] })
    const pid = pidIn((await call('exec_command', { cmd: 'ssh-agent -s -a agent' })).text)
    expect(isAlive(pid)).toBe(true)
    await client.close()
    await eventually(() => expect(isAlive(pid)).toBe(false))
  },
)
