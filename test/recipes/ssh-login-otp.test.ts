import { describe, expect, test } from 'vitest'
import { ADMIN, systemTests } from './support/machine.js'
import { asked, completed, failed, openProgram, runRecipe, startRecipe } from './support/run.js'
import { startSshd } from './support/sshd.js'

const KEY = { hex: '3132333435363738393031323334353637383930', base32: 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ' }

/** A server that wants the password, and then a code that pam_oath checks. */
async function startWithCodes() {
  const server = await startSshd({ KbdInteractiveAuthentication: 'yes', PasswordAuthentication: 'no' })
  server.machine.write('/etc/users.oath', `HOTP/T30/6 ${ADMIN.user} - ${KEY.hex}\n`)
  server.machine.sh("echo 'auth required pam_oath.so usersfile=/etc/users.oath window=2' >>/etc/pam.d/sshd")
  return server
}

test("a jump host's question gets no code", async () => {
  const greeting = 'debug1: kex.c:kex_exchange_identification():1 (pid=1): Local version string SSH-2.0-OpenSSH_9.2'
  const script = `stty -echo; echo '${greeting}'; printf '(kim@gate) Verification code: '; read -r code`
  const terminal = openProgram(['sh', '-c', script])
  const result = await runRecipe('ssh-login-otp', { host: 'web1', otp_key: KEY.base32 }, { terminal })
  expect(asked(result).message).toContain('A jump host asks')
})

describe.runIf(systemTests('/usr/sbin/sshd', 'oathtool'))('ssh-login-otp', () => {
  test('logs in with a fresh code, which is a secret from then on', async () => {
    const { login, client, machine, onServer } = await startWithCodes()
    const { started, stopped } = startRecipe('ssh-login-otp', { ...login, otp_key: KEY.base32 }, client)
    const { terminal } = await started
    const result = await stopped()
    completed(result)

    // pam_oath notes the last code that it took.
    const code = machine.sh('cut -f6 /etc/users.oath')
    expect(code).toMatch(/^\d{6}$/)
    expect(JSON.stringify(result)).not.toContain(code)
    await terminal.input({ kind: 'text', text: 'id -un >who\n' })
    await expect.poll(() => onServer('cat who || true'), { timeout: 60_000 }).toBe(ADMIN.user)
  })

  test.each([
    ['a wrong key', 'A'.repeat(32), 'Permission denied'],
    ['what is no key', 'not base32!', 'oathtool made no code'],
  ])('fails on %s', async (_, otp_key, words) => {
    const { login, client, logins } = await startWithCodes()
    expect(failed(await runRecipe('ssh-login-otp', { ...login, otp_key }, client))).toContain(words)
    expect(logins()).toBe(0)
  })
})
