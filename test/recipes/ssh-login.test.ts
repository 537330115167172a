import { describe, expect, test } from 'vitest'
import { ADMIN, systemTests } from './support/machine.js'
import { asked, completed, failed, runRecipe, startRecipe } from './support/run.js'
import { startSshd } from './support/sshd.js'

describe.runIf(systemTests('/usr/sbin/sshd'))('ssh-login', () => {
  test.each([
    ['the usual prompt', ''],
    ['a coloured prompt of two lines', String.raw`PS1='\e[32m\w\e[0m\n❯ '`],
    ['no prompt', 'PS1='],
  ])('leaves a shell open behind %s', async (_, profile) => {
    const { login, client, machine, onServer } = await startSshd()
    machine.write('.bash_profile', profile, ADMIN.user)
    const { started, stopped } = startRecipe('ssh-login', login, client)
    const run = await started

    completed(await stopped())
    await run.terminal.input({ kind: 'text', text: 'id -un >who\n' })
    await expect.poll(() => onServer('cat who || true'), { timeout: 60_000 }).toBe(ADMIN.user)
  })

  test('fails in the words of the server when the account has no shell', async () => {
    const { login, client, machine } = await startSshd()
    machine.sh(`usermod --shell /usr/sbin/nologin ${ADMIN.user}`)
    expect(failed(await runRecipe('ssh-login', login, client))).toContain('This account is currently not available.')
  })

  test('does not take the question for an expired password as a shell', async () => {
    const { login, client, machine } = await startSshd()
    machine.sh(`passwd --expire ${ADMIN.user}`)
    expect(asked(await runRecipe('ssh-login', login, client)).message).toContain('The password has expired')
  })
})
