import { describe, expect, test } from 'vitest'
import { ADMIN, GUEST, startMachine, systemTests } from './support/machine.js'
import { completed, failed, runRecipe } from './support/run.js'

const new_password = 'quite "another" 77'

describe.runIf(systemTests('passwd'))('passwd', () => {
  test("changes one's own password, whatever the locale", async () => {
    const machine = await startMachine()
    const secrets = { current_password: ADMIN.password, new_password }
    completed(await runRecipe('passwd', {}, machine.as(ADMIN.user, { secrets, env: machine.german() })))

    expect(machine.accepts(ADMIN.user, new_password)).toBe(true)
    expect(machine.accepts(ADMIN.user, ADMIN.password)).toBe(false)
  })

  test.each([
    ['as root', 'root', {}],
    ['through sudo', ADMIN.user, { sudo: true, sudo_password: ADMIN.password }],
  ])("sets another user's password %s", async (_, caller, params) => {
    const machine = await startMachine()
    completed(await runRecipe('passwd', { user: GUEST.user, new_password, ...params }, machine.as(caller)))
    expect(machine.accepts(GUEST.user, new_password)).toBe(true)
  })

  test.each([
    [
      'a wrong current password',
      ADMIN.user,
      { current_password: 'not this' },
      'Authentication token manipulation error',
    ],
    ['a weak new password', ADMIN.user, { current_password: ADMIN.password, new_password: 'zq9' }, 'a longer password'],
    ['the account of another', GUEST.user, { user: ADMIN.user }, 'You may not view or modify password information'],
    ['a name that looks like an option', 'root', { user: '--delete' }, "user '--delete' does not exist"],
  ])('fails in the words of passwd at %s', async (_, caller, params, words) => {
    const machine = await startMachine()
    const before = machine.sh('sha256sum /etc/shadow')

    expect(failed(await runRecipe('passwd', { new_password, ...params }, machine.as(caller)))).toContain(words)
    expect(machine.sh('sha256sum /etc/shadow')).toBe(before)
  })

  test("does not change root's password when `sudo` comes without a user", async () => {
    const machine = await startMachine()
    const params = { new_password, sudo: true, sudo_password: ADMIN.password }
    await expect(runRecipe('passwd', params, machine.as(ADMIN.user))).rejects.toThrow('"user" is not set')
    expect(machine.accepts('root', new_password)).toBe(false)
  })
})
