import { describe, expect, test } from 'vitest'
import { needs } from '../support/programs.js'
import { unsecuredMariadb } from './support/mariadb.js'
import { completed, failed, runRecipe } from './support/run.js'

const PASSWORD = "open $es'ame"

describe.runIf(needs('mariadb-secure-installation', 'mariadb-install-db'))('mariadb-secure-installation', () => {
  const { defaultsFile, leftovers } = unsecuredMariadb()
  const run = (secrets) => runRecipe('mariadb-secure-installation', { defaults_file: defaultsFile }, { secrets })

  test("fails on a wrong password, in the server's words", async () => {
    expect(failed(await run({ password: 'not-this-one' }))).toContain("Access denied for user 'root'")
  })

  test('secures a new server, and can be run again with its password', async () => {
    expect(leftovers('').test).toBe(1)
    const result = await run({ new_password: PASSWORD })
    completed(result)
    expect(JSON.stringify(result)).not.toContain(PASSWORD)
    expect(() => leftovers('')).toThrow(/Access denied/)

    completed(await run({ password: PASSWORD }))
    expect(leftovers(PASSWORD)).toEqual({ anonymous: 0, test: 0 })
  })
})
