import { describe, expect, test } from 'vitest'
import { ADMIN, GUEST, startMachine, systemTests } from './support/machine.js'
import { asked, completed, failed, runRecipe, startRecipe } from './support/run.js'

const commands = ['touch /srv/made', 'id -un']
const { password } = ADMIN

// The commands are tested in sh-run.test.ts.
describe.runIf(systemTests())('sudo-run', () => {
  test('runs as root, whatever the locale and the prompt of the user', async () => {
    const machine = await startMachine()
    const env = { ...machine.german(), SUDO_PROMPT: 'Say it> ' }
    const result = await runRecipe('sudo-run', { commands }, machine.as(ADMIN.user, { env, secrets: { password } }))

    expect(completed(result)).toEqual({ results: ['', 'root'], exit_codes: ['0', '0'] })
    expect(machine.sh('stat -c %U /srv/made')).toBe('root')
  })

  test('runs as another user, and types no password that is not asked for', async () => {
    const machine = await startMachine()
    machine.write('/etc/sudoers', `${ADMIN.user} ALL=(ALL) NOPASSWD: ALL\n`)
    const result = await runRecipe(
      'sudo-run',
      { commands: ['id -un'], user: GUEST.user, password },
      machine.as(ADMIN.user),
    )
    expect(completed(result).results).toEqual([GUEST.user])
  })

  test('keeps the password from a sudo that does not come from its shell, as one on another host', async () => {
    const machine = await startMachine()
    machine.write('/etc/sudoers', `${ADMIN.user} ALL=(ALL) NOPASSWD: ALL\n${GUEST.user} ALL=(ALL) ALL\n`)
    const params = { commands: ['env -u SUDO_PROMPT sudo id'], user: GUEST.user, password }
    const result = await runRecipe('sudo-run', params, machine.as(ADMIN.user))

    expect(result).toMatchObject({ status: 'yielded', prompt: expect.stringContaining(`password for ${GUEST.user}:`) })
    expect(machine.refusedPasswords()).toEqual([])
  })

  test('types a wrong password once', async () => {
    const machine = await startMachine()
    const result = await runRecipe(
      'sudo-run',
      { commands, password: 'not this' },
      machine.as(ADMIN.user, { env: machine.german() }),
    )

    expect(failed(result)).toContain('Sorry, try again.')
    expect(machine.refusedPasswords()).toEqual(['not this'])
    expect(machine.sh('ls /srv')).not.toContain('made')
  })

  test('hands the question over when it has no password', async () => {
    const machine = await startMachine()
    const { started, stopped, resume } = startRecipe('sudo-run', { commands }, machine.as(ADMIN.user))
    const run = await started

    expect(asked(await stopped()).message).toContain('sudo asks for a password')
    run.noteManualInput()
    await run.terminal.input({ kind: 'text', text: `${password}\n`, secret: true })
    expect(completed(await resume()).results).toEqual(['', 'root'])
  })

  test('fails in the words of sudo', async () => {
    const machine = await startMachine()
    const refusal = async (account, params) =>
      failed(await runRecipe('sudo-run', { commands, password: account.password, ...params }, machine.as(account.user)))

    expect(await refusal(GUEST)).toContain(`${GUEST.user} is not in the sudoers file.`)
    expect(await refusal(ADMIN, { user: '-i' })).toContain('unknown user -i')
    machine.write('/etc/sudoers', `${ADMIN.user} ALL=(ALL) /bin/true\n`)
    expect(await refusal(ADMIN)).toContain(`Sorry, user ${ADMIN.user} is not allowed to execute`)
    expect(machine.sh('ls /srv')).not.toContain('made')
  })

  test('says how to escalate where a sandbox forbids new privileges', async () => {
    const machine = await startMachine()
    const wrap = [...machine.enter(ADMIN.user), 'setpriv', '--no-new-privs']
    const result = await runRecipe('sudo-run', { commands, password }, { wrap })

    expect(failed(result)).toContain('"no new privileges" flag is set')
    expect(result.hint).toContain('sandbox_permissions')
  })
})
