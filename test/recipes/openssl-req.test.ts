import { execFileSync } from 'node:child_process'
import { createPrivateKey, generateKeyPairSync, X509Certificate } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratch } from '../support/scratch.js'
import { asked, completed, failed, startRecipe } from './support/run.js'
import { describeVersions } from './support/versions.js'

const passphrase = 'correct horse'
const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' })
const OLD_KEY = { key: privateKey.export({ type: 'pkcs8', format: 'pem', cipher: 'aes-256-cbc', passphrase }) }

function start(params, { secrets, files = {} } = {}) {
  const cwd = scratch()
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text)
  const given = { path: 'out', key_path: 'key', common_name: 'example.org', ...params }
  return {
    ...startRecipe('openssl-req', given, { cwd, secrets }),
    read: (name) => readFileSync(join(cwd, name), 'utf8'),
  }
}

describeVersions('openssl', ['openssl'], () => {
  test('makes a self-signed certificate and an encrypted key', async () => {
    const subject = {
      country: 'CH',
      state: 'ZH',
      locality: 'Zürich',
      organization: '-Acme',
      unit: 'Web',
      email: 'a@example.org',
    }
    const params = { ...subject, self_signed: true, days: 10, alt_names: 'DNS:www.example.org' }
    const { stopped, read } = start(params, { secrets: { passphrase } })
    completed(await stopped())
    const certificate = new X509Certificate(read('out'))
    expect(certificate.subject).toBe(
      'C=CH\nST=ZH\nL=Zürich\nO=-Acme\nOU=Web\nCN=example.org\nemailAddress=a@example.org',
    )
    expect(certificate.subjectAltName).toBe('DNS:www.example.org')
    expect(Math.round((Date.parse(certificate.validTo) - Date.parse(certificate.validFrom)) / 86_400_000)).toBe(10)
    expect(read('key')).toContain('ENCRYPTED')
    expect(certificate.checkPrivateKey(createPrivateKey({ key: read('key'), passphrase }))).toBe(true)
  })

  test("makes a request without OpenSSL's sample values", async () => {
    const { stopped, read } = start({})
    completed(await stopped())
    const show = ['req', '-noout', '-subject', '-nameopt', 'RFC2253']
    expect(execFileSync('openssl', show, { input: read('out'), encoding: 'utf8' })).toBe('subject=CN=example.org\n')
    expect(read('key')).toContain('BEGIN PRIVATE KEY')
  })

  test('signs with an existing key', async () => {
    const { stopped, read } = start({ new_key: false, self_signed: true }, { secrets: { passphrase }, files: OLD_KEY })
    completed(await stopped())
    expect(new X509Certificate(read('out')).checkPrivateKey(privateKey)).toBe(true)
  })

  test.each([
    [
      'a wrong passphrase',
      { new_key: false },
      { secrets: { passphrase: 'not this' }, files: OLD_KEY },
      /private key from key/,
    ],
    ['a short passphrase', {}, { secrets: { passphrase: 'zq' } }, /You must type in 4 to/],
    ['a long name', { common_name: 'x'.repeat(65) }, {}, /too long/],
    ['a missing folder', { key_path: 'nowhere/key' }, {}, /No such file or directory/],
  ])('fails on %s', async (_, params, options, words) => {
    expect(failed(await start(params, options).stopped())).toMatch(words)
  })

  test('asks about each file, and changes neither unless both may go', async () => {
    const { stopped, resume, read } = start({}, { files: { out: 'old', key: 'old' } })
    expect(asked(await stopped()).message).toContain('out already exists')
    expect(asked(await resume('y')).message).toContain('key already exists')
    expect(failed(await resume('n'))).toBe('key was left as it was.')
    expect([read('out'), read('key')]).toEqual(['old', 'old'])
  })

  test('does not ask with overwrite', async () => {
    const { stopped, read } = start({ overwrite: true }, { files: { out: 'old', key: 'old' } })
    completed(await stopped())
    expect(read('out')).toContain('BEGIN CERTIFICATE REQUEST')
  })
})
