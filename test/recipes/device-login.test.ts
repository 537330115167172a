import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { CODE, HOST, startDeviceServer, TOKEN } from './support/device-server.js'
import { cleanEnv, completed, failed, runRecipe, startRecipe } from './support/run.js'
import { describeVersions } from './support/versions.js'

const URL = `http://${HOST}/login/device`
const LOGIN = `gh auth login --web --hostname ${HOST}`

describeVersions('gh', ['gh'], () => {
  async function logIn(command = LOGIN, answer = undefined) {
    const server = await startDeviceServer()
    const env = cleanEnv(server.env)
    const session = startRecipe('device-login', { command }, { env })
    if (answer) {
      expect(await session.next()).toMatchObject({ reason: 'unexpected_prompt' })
      ;(await session.started).resume({ answer })
    }
    expect(await session.next()).toMatchObject({
      status: 'running',
      message: `Open ${URL} and enter the code ${CODE}`,
      captures: { url: URL, code: CODE },
    })
    const token = () =>
      execFileSync('gh', ['auth', 'token', '--hostname', HOST], { env, encoding: 'utf8', stdio: 'pipe' })
    return { ...session, decide: server.decide, token }
  }

  test.each([
    ['printed', LOGIN, undefined],
    ['opened in a browser, after a question', `env -u GH_PROMPT_DISABLED ${LOGIN} --git-protocol ssh`, 'n'],
  ])('tells the code and an address that is %s, waits, and is logged in', async (_, command, answer) => {
    const { decide, stopped, token } = await logIn(command, answer)
    decide({ access_token: TOKEN, token_type: 'bearer' })
    completed(await stopped())
    expect(token()).toBe(`${TOKEN}\n`)
  })

  test("fails with the server's words when the person declines", async () => {
    const { decide, stopped, token } = await logIn()
    decide({ error: 'access_denied' })
    expect(failed(await stopped())).toContain('access_denied')
    expect(token).toThrow(/no oauth token/)
  })
})

test.each([
  ['in one sentence', 'Open the page https://example.org/device, and enter the code A1B2C3D4E to go on.', 'A1B2C3D4E'],
  [
    'on lines of their own',
    'WARNING\nVisit:\n\nhttps://example.org/device\n\nThen enter the code:\n\nABCD-EFGH',
    'ABCD-EFGH',
  ],
  ['with the code first', 'Your code is: ABCD-EFGH.\nSubmit it at <https://example.org/device>.', 'ABCD-EFGH'],
])('reads an address and a code %s', async (_, text, code) => {
  const captures = completed(await runRecipe('device-login', { command: `echo '${text}'` }))
  expect(captures).toEqual({ url: 'https://example.org/device', code })
})
