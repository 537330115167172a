import { describe, expect, test } from 'vitest'
import { ADMIN, GUEST, startMachine, systemTests } from './support/machine.js'
import { completed, failed, runRecipe } from './support/run.js'

const account = { user: 'test-new', password: 'first of many 9' }

describe.runIf(systemTests('/usr/sbin/adduser'))('adduser', () => {
  test('creates an account through sudo, whatever the locale', async () => {
    const machine = await startMachine()
    const params = { ...account, full_name: 'Zoë Test', sudo: true, sudo_password: ADMIN.password }
    completed(await runRecipe('adduser', params, machine.as(ADMIN.user, { env: machine.german() })))

    expect(machine.sh('getent passwd test-new')).toContain(':Zoë Test,,,:/home/test-new:')
    expect(machine.sh('stat -c %U /home/test-new')).toBe(account.user)
    expect(machine.accepts(account.user, account.password)).toBe(true)
  })

  test('creates an account without a full name as root', async () => {
    const machine = await startMachine()
    completed(await runRecipe('adduser', account, machine.as('root')))
    expect(machine.accepts(account.user, account.password)).toBe(true)
  })

  test.each([
    ['a name in use', 'root', ADMIN.user, 'already exists'],
    ['a name that looks like an option', 'root', '--system', 'username'],
    ['a caller who is not root', GUEST.user, account.user, 'Only root may add a user'],
  ])('fails in the words of adduser at %s', async (_, caller, user, words) => {
    const machine = await startMachine()
    const before = machine.sh('sha256sum /etc/passwd /etc/shadow')

    expect(failed(await runRecipe('adduser', { ...account, user }, machine.as(caller)))).toContain(words)
    expect(machine.sh('sha256sum /etc/passwd /etc/shadow')).toBe(before)
  })
})
