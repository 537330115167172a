import { describe, expect, onTestFinished, test } from 'vitest'
import { testConvention } from './support/convention.js'
import { startMachine, systemTests } from './support/machine.js'
import { completed, failed, openProgram, runRecipe } from './support/run.js'
import { startServer } from './support/server.js'

/** A throw-away system whose zebra has a network of its own, with nothing in it but `lo`. */
async function startRouter() {
  const machine = await startMachine()
  machine.sh('install -d -o frr -g frr /run/frr')
  const zebra = ['unshare', '--net', '/usr/lib/frr/zebra', '--vty_port=0', '--log=stdout']
  onTestFinished(await startServer([...machine.enter(), ...zebra], /starting/))
  return machine
}

async function run(params) {
  return runRecipe('vtysh', params, (await startRouter()).as('root'))
}

describe.runIf(systemTests('vtysh'))('vtysh', () => {
  testConvention(run, {
    good: {
      'a command': ['show daemons', ' zebra'],
      'a mode': ['configure terminal', ''],
      'a new host name': ['hostname r1', ''],
      'several lines with tabs': ['interface lo\n\tdescription\tr1# \nend', ''],
      'output like the prompt': ['show interface description', /\nInterface.*\nlo .* r1#$/],
    },
    bad: ['show nonsense', /% Unknown command: show nonsense/],
    quit: 'exit',
  })

  test('configures the router, and leaves from inside a mode', async () => {
    const router = await startRouter()
    const commands = ['configure terminal', 'interface lo', 'ip address 192.0.2.1/32']
    completed(await runRecipe('vtysh', { commands }, router.as('root')))
    expect(router.sh('vtysh -c "show running-config"')).toContain('interface lo\n ip address 192.0.2.1/32')
  })

  test('reads past the pager of a shell that is already open', async () => {
    const router = await startRouter()
    const terminal = openProgram([...router.enter(), 'vtysh'], { env: { VTYSH_PAGER: 'more' } })
    const { results } = completed(await runRecipe('vtysh', { commands: ['terminal paginate', 'list'] }, { terminal }))
    expect(results[1]).toBe(router.sh('vtysh -c list'))
  })

  test('fails when no daemon runs', async () => {
    const result = await runRecipe('vtysh', { commands: ['show version'] }, (await startMachine()).as('root'))
    expect(failed(result)).toContain('failed to connect to any daemons')
  })
})
