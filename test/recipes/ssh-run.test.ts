import { describe, expect, test } from 'vitest'
import { ADMIN, systemTests } from './support/machine.js'
import { completed, failed, runRecipe } from './support/run.js'
import { startSshd } from './support/sshd.js'

// The login is tested in ssh-auth.test.js, and the commands in sh-run.test.js.
describe.runIf(systemTests('/usr/sbin/sshd'))('ssh-run', () => {
  test("keeps the server's greetings and start-up files out of the results", async () => {
    const { login, client, machine, onServer } = await startSshd({ Banner: '/etc/issue.net' })
    machine.write('/etc/issue.net', 'Authorised use only.\n')
    machine.write('.bashrc', "echo welcome; PS1='Password: '", ADMIN.user)
    const result = await runRecipe('ssh-run', { ...login, commands: ['echo made >file', 'cat file'] }, client)

    expect(completed(result)).toMatchObject({ results: ['', 'made'], exit_codes: ['0', '0'] })
    expect(onServer('cat file')).toBe('made')
  })

  test('answers sudo on a server that speaks German', async () => {
    const { login, client, machine } = await startSshd()
    const params = {
      ...login,
      sudo_password: ADMIN.password,
      commands: ['sudo touch /srv/made', 'sudo id -un', 'date +%B -d @0'],
    }
    const result = await runRecipe('ssh-run', params, { ...client, env: machine.german() })

    expect(completed(result).results).toEqual(['', 'root', 'Januar'])
    expect(machine.sh('stat -c %U /srv/made')).toBe('root')
  })

  test('types a wrong sudo password once', async () => {
    const { login, client, machine } = await startSshd()
    const result = await runRecipe('ssh-run', { ...login, sudo_password: 'not this', commands: ['sudo true'] }, client)

    expect(failed(result)).toContain('Sorry, try again.')
    expect(machine.refusedPasswords()).toEqual(['not this'])
  })

  test('types a wrong sudo password once, and ends at once, when sudo speaks German', async () => {
    const { login, client, machine } = await startSshd()
    const params = { ...login, sudo_password: 'not this', commands: ['sudo true'] }
    const result = await runRecipe('ssh-run', params, { ...client, env: machine.german() })

    expect(result).toMatchObject({ status: 'failed', output: expect.stringContaining('Das hat nicht funktioniert') })
    expect(machine.refusedPasswords()).toEqual(['not this'])
  })

  test('fails in the words of a server that runs no commands', async () => {
    const { login, client } = await startSshd({ ForceCommand: 'internal-sftp' })
    const result = await runRecipe('ssh-run', { ...login, commands: ['true'] }, client)
    expect(failed(result)).toContain('This service allows sftp connections only.')
  })

  test('pauses a command that outlasts `timeout`', async () => {
    const { login, client } = await startSshd()
    const result = await runRecipe('ssh-run', { ...login, timeout: '200ms', commands: ['sleep 600'] }, client)
    expect(result).toMatchObject({ status: 'yielded', reason: 'timeout' })
  })
})
