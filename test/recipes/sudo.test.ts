import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { scratch } from '../support/scratch.js'
import { ADMIN, startMachine, systemTests } from './support/machine.js'
import { completed, failed, runRecipe } from './support/run.js'

const RECIPE = `
params:
  password: { secret: true }
spawn: [sh, -c, 'echo preparing; sudo touch /srv/made && echo installed']
use: [{ pack: sudo, with: { password: "\${{ password }}" } }]
steps:
  - { expect: installed, capture: log }
`

// Its other refusals are tested in sudo-run.test.ts.
describe.runIf(systemTests())("the sudo pack, in somebody's own recipe", () => {
  async function install(password, envOf = () => ({})) {
    const machine = await startMachine()
    const file = join(scratch(), 'install.yaml')
    writeFileSync(file, RECIPE)
    const options = machine.as(ADMIN.user, { env: envOf(machine), secrets: { password } })
    return { machine, result: await runRecipe(file, {}, options) }
  }

  test.each([
    ['English', undefined],
    ['German', (machine) => machine.german()],
  ])('answers a sudo that a script calls, in %s', async (_, envOf) => {
    const { machine, result } = await install(ADMIN.password, envOf)
    expect(completed(result)).toEqual({ log: 'preparing' })
    expect(machine.sh('stat -c %U /srv/made')).toBe('root')
  })

  test('types a wrong password once', async () => {
    const { machine, result } = await install('not this')
    expect(failed(result)).toContain('Sorry, try again.')
    expect(machine.refusedPasswords()).toEqual(['not this'])
    expect(machine.sh('ls /srv')).not.toContain('made')
  })
})

// Neither sudo-rs nor macOS is at hand, so a script prints their words.
describe('the sudo pack, on other wordings', () => {
  const ASK = "stty -echo; printf '[sudo: authenticate] Password: '; read word; echo"

  function run(script) {
    const file = join(scratch(), 'install.yaml')
    writeFileSync(
      file,
      RECIPE.replace(/^spawn: .*/m, () => `spawn: ${JSON.stringify(script)}`),
    )
    return runRecipe(file, {}, { secrets: { password: 'sesame' } })
  }

  const asking = (prompt) => `stty -echo; printf '${prompt}'; read word; echo; [ "$word" = sesame ] && echo installed`

  test.each([
    '[sudo: authenticate] Password: ',
    'Password:',
    '[судо] лозинка за корисника ada: ',
    '[sudo] ada 的密码：',
  ])('answers %j', async (prompt) => completed(await run(asking(prompt))))

  test("leaves su's question alone", async () => {
    expect(await run(asking('Password: '))).toMatchObject({ reason: 'unexpected_prompt' })
  })

  test.each([
    'sudo: Authentication failed, try again.',
    "sudo-rs: I'm sorry ada. I'm afraid I can't do that",
    'sudo: Sorry, user ada may not run sudo on box.',
    'sudo-rs: sudo must be owned by uid 0 and have the setuid bit set',
  ])('fails on "%s"', async (words) => {
    expect(failed(await run(`${ASK}; echo "${words}"; ${ASK}`))).toContain(words)
  })
})
