import { describe, expect, test } from 'vitest'
import { ADMIN, GUEST, systemTests } from './support/machine.js'
import { completed, failed, runRecipe } from './support/run.js'
import { refusingPort, silentPort } from './support/server.js'
import { startSshd } from './support/sshd.js'

/** One sshd under any name. A session finds the name that was used in `$LC_HOST`. */
async function startFleet(...names) {
  const server = await startSshd()
  const ports = { down: await refusingPort(), silent: await silentPort() }
  const hosts = names.map((name) => `Host ${name}\nPort ${ports[name] ?? server.port}\nSetEnv LC_HOST=${name}\n`)
  server.machine.write('.ssh/config', `HostName 127.0.0.1\n${hosts.join('')}`, GUEST.user)
  const run = (params) =>
    runRecipe('ssh-fleet', { hosts: names, ...ADMIN, new_hosts: 'trust', ...params }, server.client)
  return { ...server, run }
}

describe.runIf(systemTests('/usr/sbin/sshd'))('ssh-fleet', () => {
  test('works on the hosts at the same time, and keeps their results in order', async () => {
    const { run } = await startFleet('a', 'b', 'c')
    const meet = 'touch $LC_HOST; until [ -e a -a -e b -a -e c ]; do sleep 0.1; done'
    const result = await run({ commands: [meet, 'echo $LC_HOST', 'sudo id -un'], sudo_password: ADMIN.password })
    expect(completed(result)).toMatchObject({
      results: ['a', 'b', 'c'].map((name) => ['', name, 'root']),
      failure: [null, null, null],
    })
  })

  test('a host that is down, hangs, asks or has an error fails alone', async () => {
    const { run } = await startFleet('down', 'silent', 'hangs', 'asks', 'sudo', 'error', 'good')
    const command = 'case $LC_HOST in hangs) sleep 999;; asks) read a;; sudo) sudo id;; error) ls nope;; esac'
    const result = await run({ commands: [command, 'echo done'], timeout: '15s' })
    expect(failed(result)).toContain('Some hosts failed')
    const words = ['Connection refused', 'deadline', 'deadline', 'deadline', 'sudo_password', 'nope']
    expect(result.captures.failure).toEqual([...words.map((each) => expect.stringContaining(each)), null])
    expect(result.captures.results.at(-1)).toEqual(['', 'done'])
  })

  test('a host that asks for a password fails long before its deadline, and its failure quotes the question', async () => {
    const { run } = await startFleet('a')
    const result = await run({ commands: ['stty -echo; printf "Current password: "; read word'], keep_going: true })
    expect(completed(result).failure).toEqual(['No step has an answer. The program was asking: Current password:'])
  })

  test('a host whose command fails has a failure also with `keep_going`, and goes on', async () => {
    const { run } = await startFleet('good', 'bad')
    expect(completed(await run({ commands: ['[ $LC_HOST = good ]', 'echo on'], keep_going: true }))).toMatchObject({
      exit_codes: [
        ['0', '0'],
        ['1', '0'],
      ],
      failure: [null, '`[ $LC_HOST = good ]` exited with code 1.'],
    })
  })

  test.each([
    ['a host that is not known', { new_hosts: 'refuse' }, 'new_hosts=trust'],
    ['no password', { password: undefined }, 'Permission denied'],
    ['a wrong password', { password: 'not this' }, 'Permission denied'],
  ])('%s is a failure, which `keep_going` only reports', async (_, params, words) => {
    const { run, logins } = await startFleet('a')
    const { failure } = completed(await run({ commands: ['id'], keep_going: true, ...params }))
    expect(failure).toEqual([expect.stringContaining(words)])
    expect(logins()).toBe(0)
  })
})
