import { describe, expect, onTestFinished, test } from 'vitest'
import { needs } from '../support/programs.js'
import { ADMIN, startMachine, systemTests } from './support/machine.js'
import { completed, failed, runRecipe } from './support/run.js'
import { freePort, refusingPort, startServer } from './support/server.js'
import { configOf, SWITCH } from './support/switch.js'

/** A machine with telnetd on loopback. `options` are telnetd's. */
async function startTelnetd(options = '') {
  const machine = await startMachine()
  const port = await freePort()
  const listen = [
    'socat',
    '-d',
    '-d',
    `TCP-LISTEN:${port},bind=127.0.0.1,fork`,
    `EXEC:/usr/sbin/telnetd${options},nofork`,
  ]
  onTestFinished(await startServer([...machine.enter(), ...listen], /listening on/))
  return { machine, run: (params) => runRecipe('telnet-run', { host: '127.0.0.1', port, ...params }) }
}

describe.runIf(systemTests('telnet', '/usr/sbin/telnetd', 'socat'))('telnet-run', () => {
  test('logs in to a shell, and stops at an error', async () => {
    const { machine, run } = await startTelnetd()
    const { results } = completed(await run({ ...ADMIN, commands: ['cd /srv', 'pwd', 'id -un; echo "a$ b"'] }))
    expect(results).toEqual(['', '/srv', `${ADMIN.user}\na$ b`])

    expect(failed(await run({ ...ADMIN, commands: ['touch first', 'nope', 'touch second'] }))).toContain('not found')
    expect(machine.sh('ls', { user: ADMIN.user })).toBe('first')
  })

  test('types a wrong password once', async () => {
    const { machine, run } = await startTelnetd()
    machine.sh('sed -i /faildelay/d /etc/pam.d/login')
    expect(failed(await run({ ...ADMIN, password: 'not this', commands: ['id'] }))).toContain('Login incorrect')
    expect(machine.refusedPasswords()).toEqual(['not this'])
  })

  test("reads a device's configuration past its pager", async () => {
    const { machine, run } = await startTelnetd(' -E /srv/switch')
    machine.write('/srv/switch', SWITCH)
    machine.sh('chmod +x /srv/switch')
    const captures = completed(await run({ commands: ['show running-config', 'nope'], keep_going: true }))
    expect(captures.results[0]).toBe(configOf('switch'))
    expect(captures.errors).toEqual([null, '% Invalid input'])
  })
})

test.runIf(needs('telnet'))('telnet-run fails on a refused connection', async () => {
  const result = await runRecipe('telnet-run', { host: '127.0.0.1', port: await refusingPort(), commands: ['id'] })
  expect(failed(result)).toContain('Connection refused')
})
