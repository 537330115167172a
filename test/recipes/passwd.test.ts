import { describe, expect, test } from 'vitest'
import { ADMIN, GUEST, startMachine, systemTests } from './support/machine.js'
import { completed, failed, openProgram, runRecipe } from './support/run.js'

const new_password = 'quite "another" 77'

// macOS is not at hand, so a script prints its words.
describe("passwd, on macOS's wording", () => {
  function change(ending) {
    const ask = (prompt, name) => `printf '${prompt}'; read -r ${name}; echo`
    const questions = [ask('Old password:', 'old'), ask('New Password:', 'new'), ask('Retype New Password:', 'again')]
    const script = `stty -echo; ${questions.join('; ')}; [ "$old $again" = "former $new" ] || exit 9; ${ending}`
    const terminal = openProgram(['sh', '-c', script])
    return runRecipe('passwd', { current_password: 'former', new_password }, { terminal })
  }

  test('takes silence and code 0 for success', async () => {
    completed(await change('exit 0'))
  })

  test('says that no password was set only when passwd does', async () => {
    expect(failed(await change('echo passwd: general failure'))).toMatch(/^No password was set: .*general failure/)
    expect(failed(await change('echo Connection lost; exit 255'))).toMatch(/did not confirm it.*Connection lost/)
  })
})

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
