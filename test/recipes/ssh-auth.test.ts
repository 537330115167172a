import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { folderWith } from '../engine/recipe/support.js'
import { scratch } from '../support/scratch.js'
import { ADMIN, systemTests } from './support/machine.js'
import { asked, completed, failed, openProgram, runRecipe, startRecipe } from './support/run.js'
import { refusingPort } from './support/server.js'
import { JUMP_PASSWORD, OTHER_KEY, SSH_JOBS, startBehindJumpHost, startSshd } from './support/sshd.js'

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

// No older client is at hand, and a server's wording is its PAM module's, so a script prints the questions.
describe('ssh-auth, with a client that has no LogVerbose', () => {
  /** Gives the run's status, and what each question got. A login's line is only printed. */
  async function logIn(lines, params) {
    const cwd = scratch()
    const script = `stty -echo; : >got
      for line; do case $line in Auth*) echo "$line" ;; *) printf %s "$line"; read -r word; echo "$word" >>got; echo; esac; done
      read -r word`
    const terminal = openProgram(['sh', '-c', script, 'sh', ...lines, 'Authenticated to web1 (via proxy).'], { cwd })
    const { status } = await runRecipe('ssh-auth', { password: 'own-1', ...params }, { terminal })
    return [status, ...readFileSync(join(cwd, 'got'), 'utf8').split('\n').filter(Boolean)]
  }

  test.each([
    '(ada@web1) TACACS Password: ',
    '(ada@new-york) Passwort: ',
    '(ada@web1) Mot de passe\u00a0: ',
    '(ada@web1) 密码：',
    '(ada@web1) Password for ada@web1:',
  ])('answers %j', async (prompt) => {
    expect(await logIn([prompt])).toEqual(['completed', 'own-1'])
  })

  test.each([
    "(ada@web1) One-time password (OATH) for `ada': ",
    '(ada@web1) New password: ',
    '(ada@password-vault) Verification code: ',
  ])('does not answer %j', async (prompt) => {
    expect(await logIn([prompt])).toEqual(['yielded'])
  })

  test('goes by the name in the question', async () => {
    const lines = ["kim@gate's password: ", 'Authenticated to gate ([192.0.2.1]:22).', "ada@web1's password: "]
    expect(await logIn(lines, { host: 'web1' })).toEqual(['yielded'])
    for (const host of ['ada@web1', undefined]) {
      expect(await logIn(lines, { host, jump_password: 'jump-2' })).toEqual(['completed', 'jump-2', 'own-1'])
    }
  })
})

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

  test.each(['password', 'keyboard-interactive'])(
    'a jump host that asks by %s gets only its own password',
    async (method) => {
      const { login, client, logins, givenToJumpHost } = await startBehindJumpHost(METHODS[method])
      const refused = await runRecipe('ssh-run', { ...login, jump_password: 'not this', commands }, client)
      expect(failed(refused)).toContain('refused `jump_password`')

      const { jump_password: _, ...rest } = login
      const fleet = await runRecipe('ssh-fleet', { hosts: ['inner'], password: ADMIN.password, commands }, client)
      expect(fleet.captures.failure).toEqual([expect.stringContaining('jump_password')])

      const { started, stopped, resume } = startRecipe('ssh-login', rest, client)
      const run = await started
      expect(asked(await stopped()).message).toContain('A jump host asks')
      run.noteManualInput()
      await run.terminal.input({ kind: 'text', text: `${JUMP_PASSWORD}\n`, secret: true })
      completed(await resume())
      expect(logins()).toBe(1)
      expect(givenToJumpHost()).toEqual(['not this', JUMP_PASSWORD])
    },
  )

  test("in somebody's own recipe, it needs no options to tell the jump host", async () => {
    const { client, givenToJumpHost } = await startBehindJumpHost()
    const steps = [{ call: 'ssh-auth', with: { password: ADMIN.password } }]
    const cwd = folderWith({ 'own.yaml': JSON.stringify({ spawn: ['ssh', 'inner'], steps }) })
    expect(asked(await runRecipe('own.yaml', {}, { ...client, cwd })).message).toContain('A jump host asks')
    expect(givenToJumpHost()).toEqual([])
  })

  test("`fingerprint` is the server's, so a jump host's key is left to the caller", async () => {
    const { login, client, onClient } = await startBehindJumpHost()
    onClient('rm .ssh/known_hosts')
    const result = await runRecipe('ssh-run', { ...login, fingerprint: OTHER_KEY, commands }, client)
    expect(asked(result).message).toContain('A jump host asks')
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
    test('each password goes to its own host, and `user@` outranks `user`', async () => {
      const { login, client, machine, logins, givenToJumpHost } = await startBehindJumpHost()
      const host = `${ADMIN.user}@inner`
      completed(await runRecipe(recipe, { ...login, ...params, host, user: 'nobody' }, client))

      expect(new Set(givenToJumpHost())).toEqual(new Set([JUMP_PASSWORD]))
      expect(machine.refusedPasswords()).toEqual([])
      expect(logins()).toBeGreaterThan(0)
    })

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
