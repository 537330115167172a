import { describe, expect, test } from 'vitest'
import { condaPrefix } from '../support/conda.js'
import { NEWER } from './support/downloads.js'
import { ADMIN, systemTests } from './support/machine.js'
import { completed, failed, runRecipe } from './support/run.js'
import { JUMP_PASSWORD, SSH_JOBS, startBehindJumpHost, startSshd } from './support/sshd.js'

async function startWithNewerClient(start = startSshd) {
  // This client warns of any key exchange that is weaker than the default.
  const server = await start({ KexAlgorithms: 'sntrup761x25519-sha512@openssh.com' })
  const prefix = condaPrefix(`openssh=${NEWER.openssh}`)
  // The programs know where they were installed, so the copy has the same path.
  server.machine.copyIn(prefix, prefix)
  const client = { wrap: [...server.client.wrap, `PATH=${prefix}/bin:/usr/bin`] }
  const run = (recipe, params) => runRecipe(recipe, params, client)
  expect(completed(await run('sh-run', { commands: ['ssh -V'] })).results[0]).toContain(NEWER.openssh)
  return { ...server, run }
}

// OpenSSH rewords its questions from time to time.
describe.runIf(systemTests('/usr/sbin/sshd', 'micromamba'))(`with the client of OpenSSH ${NEWER.openssh}`, () => {
  test.each(Object.entries(SSH_JOBS))('%s logs in, and types a wrong password once', async (recipe, job) => {
    const { run, login, machine, logins } = await startWithNewerClient()

    expect(failed(await run(recipe, { ...login, ...job, password: 'not this' }))).toContain('Permission denied')
    expect(machine.refusedPasswords()).toEqual(['not this'])
    completed(await run(recipe, { ...login, ...job }))
    expect(logins()).toBeGreaterThan(0)
  })

  test('its log tells a jump host from the server', async () => {
    const { run, login, givenToJumpHost } = await startWithNewerClient(startBehindJumpHost)
    expect(completed(await run('ssh-run', { ...login, commands: ['id -un'] })).results).toEqual([ADMIN.user])
    expect(givenToJumpHost()).toEqual([JUMP_PASSWORD])
  })

  test('ssh-wait and ssh-fleet know its words for a host that is not known', async () => {
    const { run, port } = await startWithNewerClient()
    completed(await run('ssh-wait', { host: '127.0.0.1', port, timeout: '1m' }))
    const { captures } = await run('ssh-fleet', { hosts: ['127.0.0.1'], port, commands: ['id'] })
    expect(captures.failure).toEqual([expect.stringContaining('new_hosts=trust')])
  })

  test('a locked key is made, installed and used', async () => {
    const { run, login } = await startWithNewerClient()
    const { password: _, ...withoutPassword } = login
    const passphrase = 'open sesame'

    completed(await run('ssh-keygen', { path: 'key', passphrase }))
    completed(await run('ssh-copy-id', { ...login, path: 'key', passphrase }))
    const result = await run('ssh-run', { ...withoutPassword, identity: 'key', passphrase, commands: ['id -un'] })
    expect(completed(result).results).toEqual([ADMIN.user])
  })
})
