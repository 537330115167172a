import { describe, expect, test } from 'vitest'
import { ADMIN, systemTests } from './support/machine.js'
import { completed, failed, runRecipe, startRecipe } from './support/run.js'
import { refusingPort } from './support/server.js'
import { SSH_JOBS, startSshd } from './support/sshd.js'

const commands = ['id -un']
const METHODS = {
  password: {},
  'keyboard-interactive': { KbdInteractiveAuthentication: 'yes', PasswordAuthentication: 'no' },
  'both methods': { KbdInteractiveAuthentication: 'yes' },
}

async function startWithKey(passphrase) {
  const server = await startSshd()
  const publicKey = server.onClient(`ssh-keygen -q -t ed25519 -N '${passphrase}' -f ./-key; cat ./-key.pub`)
  server.machine.write('.ssh/authorized_keys', publicKey, ADMIN.user)
  const { password: _, ...login } = server.login
  return { ...server, login: { ...login, identity: '-key' } }
}

describe.runIf(systemTests('/usr/sbin/sshd'))('ssh-auth', () => {
  test.each(Object.keys(METHODS))('logs in with %s, and types a wrong password once', async (method) => {
    const { login, client, machine } = await startSshd(METHODS[method])
    expect(completed(await runRecipe('ssh-run', { ...login, commands }, client)).results).toEqual([ADMIN.user])

    const result = await runRecipe('ssh-run', { ...login, password: 'not this', commands }, client)
    expect(failed(result)).toContain('Permission denied')
    expect(result.hint ?? '').not.toContain('sandbox')
    expect(machine.refusedPasswords()).toEqual(['not this'])
  })

  test('unlocks a key with the right passphrase only', async () => {
    const { login, client } = await startWithKey('open sesame')
    const result = await runRecipe('ssh-run', { ...login, passphrase: 'open sesame', commands }, client)
    expect(completed(result).results).toEqual([ADMIN.user])

    const refused = await runRecipe('ssh-run', { ...login, passphrase: 'open barley', commands }, client)
    expect(refused).toMatchObject({ status: 'yielded', prompt: expect.stringContaining("'s password:") })
  })

  test('skips a locked key when it has only the password', async () => {
    const { login, client } = await startWithKey('open sesame')
    expect(completed(await runRecipe('ssh-run', { ...login, ...ADMIN, commands }, client)).results).toEqual([
      ADMIN.user,
    ])
  })

  test('never gives the password to a command that imitates the prompt', async () => {
    const { login, client, onServer } = await startWithKey('')
    const imitation = `printf "me@host's password: "; read -r line; echo "$line" >got`
    const { started, stopped, resume } = startRecipe('ssh-run', { ...login, ...ADMIN, commands: [imitation] }, client)
    const run = await started

    expect(await stopped()).toMatchObject({ status: 'yielded', reason: 'unexpected_prompt' })
    expect(run.step.id).toContain('result')
    completed(await resume('by hand'))
    expect(onServer('cat got')).toBe('by hand')
  })

  test('hands the prompt over when it has no password, and goes on from there', async () => {
    const { login, client } = await startSshd()
    const { password, ...rest } = login
    const { stopped, resume } = startRecipe('ssh-run', { ...rest, commands }, client)

    expect(await stopped()).toMatchObject({ status: 'yielded', prompt: expect.stringContaining("'s password:") })
    expect(completed(await resume(password)).results).toEqual([ADMIN.user])
  })

  test('fails in the words of ssh when the server takes no passwords', async () => {
    const { login, client } = await startSshd({ PasswordAuthentication: 'no' })
    expect(failed(await runRecipe('ssh-run', { ...login, commands }, client))).toContain(
      'Permission denied (publickey).',
    )
  })

  test('takes the connection from `config`, and keeps the host key in `known_hosts`', async () => {
    const { port, fingerprint, client, onClient } = await startSshd()
    onClient(`printf 'Host box\nHostName 127.0.0.1\nPort ${port}\nUser ${ADMIN.user}\n' >conf`)
    const params = { host: 'box', config: 'conf', known_hosts: 'my hosts', password: ADMIN.password, fingerprint }

    expect(completed(await runRecipe('ssh-run', { ...params, commands }, client)).results).toEqual([ADMIN.user])
    expect(onClient("ssh-keygen -lf 'my hosts'")).toContain(fingerprint)
    expect(onClient('ls .ssh')).toBe('')
  })

  describe.each(Object.entries(SSH_JOBS))('in %s', (recipe, params) => {
    test('a refused connection and a wrong password end the run in the words of ssh', async () => {
      const { login, client, machine } = await startSshd()

      const closed = await runRecipe(recipe, { ...login, ...params, port: await refusingPort() }, client)
      expect(failed(closed)).toContain('Connection refused')
      const denied = await runRecipe(recipe, { ...login, ...params, password: 'not this' }, client)
      expect(failed(denied)).toContain('Permission denied (publickey,password).')
      expect(machine.refusedPasswords()).toEqual(['not this'])
    })

    test('a value cannot become an option', async () => {
      const { login, client, onClient } = await startSshd()
      const option = '-oProxyCommand=touch as-option'

      expect(() => startRecipe(recipe, { ...params, host: option })).toThrow(/"host"/)
      for (const name of ['user', 'config']) {
        expect(failed(await runRecipe(recipe, { ...login, ...params, [name]: option }, client))).toContain(
          'login failed',
        )
      }
      completed(await runRecipe(recipe, { ...login, ...params, known_hosts: option }, client))
      expect(onClient('ls').split('\n')).toContain(option)
      expect(onClient('ls').split('\n')).not.toContain('as-option')
    })
  })
})
