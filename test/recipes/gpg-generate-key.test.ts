import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { scratch } from '../support/scratch.js'
import { cleanEnv, completed, failed, runRecipe } from './support/run.js'
import { describeVersions } from './support/versions.js'

function keyring() {
  const homedir = scratch()
  // By default the agent measures this machine, and then stretches each passphrase for as long as a person would wait.
  writeFileSync(join(homedir, 'gpg-agent.conf'), 's2k-count 65536\n')
  const options = { env: cleanEnv({ GNUPGHOME: homedir }), encoding: 'utf8', stdio: 'pipe', input: '' }
  const stopAgent = () => execFileSync('gpgconf', ['--kill', 'all'], options)
  const gpg = (...args) => execFileSync('gpg', ['--batch', '--pinentry-mode=loopback', ...args], options)
  onTestFinished(stopAgent)
  return {
    generate: (params, secrets) =>
      runRecipe(
        'gpg-generate-key',
        { homedir, name: 'Release Key', email: 'a@example.org', ...params },
        { secrets, env: { LANGUAGE: 'de' } },
      ),
    list: () => gpg('--list-secret-keys'),
    sign(passphrase) {
      // The agent remembers passphrases.
      stopAgent()
      return gpg('--passphrase', passphrase, '--clear-sign')
    },
  }
}

describeVersions('gnupg', ['gpg', 'gpgconf'], () => {
  test('makes a key that only its passphrase opens', async () => {
    const { generate, list, sign } = keyring()
    const { fingerprint } = completed(await generate({ comment: 'é' }, { passphrase: 'correct horse 7' }))
    expect(list()).toMatch(
      new RegExp(`ed25519 .*expires.*\\n +${fingerprint}\\nuid .* Release Key \\(é\\) <a@example.org>\\nssb +cv25519`),
    )
    expect(sign('correct horse 7')).toContain('BEGIN PGP SIGNATURE')
    expect(() => sign('another')).toThrow(/Bad passphrase/)
  })

  test('makes an RSA key with no passphrase and no end', async () => {
    const { generate, list, sign } = keyring()
    completed(await generate({ type: 'rsa', expires: '0' }))
    expect(list()).toMatch(/sec +rsa4096 \S+ \[SC\]\n/)
    expect(sign('')).toContain('BEGIN PGP SIGNATURE')
  })

  test.each([
    [{ email: 'nobody' }, 'Not a valid email address'],
    [{ name: 'Release <Key>' }, 'Invalid character in name'],
    [{ expires: 'soon' }, 'invalid value'],
  ])("fails on %o with gpg's words, and makes no key", async (params, words) => {
    const { generate, list } = keyring()
    expect(failed(await generate(params))).toContain(words)
    expect(list()).toBe('')
  })
})
