import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { needs } from '../support/programs.js'
import { scratch } from '../support/scratch.js'
import { asked, completed, failed, runRecipe, startRecipe } from './support/run.js'

const keygen = (...args) => execFileSync('ssh-keygen', args, { encoding: 'utf8', stdio: 'pipe' })
const unlock = (path, passphrase) => keygen('-y', '-P', passphrase, '-f', path)

function existingKey() {
  const path = join(scratch(), 'id')
  keygen('-t', 'ed25519', '-N', '', '-f', path)
  return { path, before: readFileSync(path, 'utf8') }
}

describe.runIf(needs('ssh-keygen'))('ssh-keygen', () => {
  test('makes a key that only the passphrase unlocks', async () => {
    const path = join(scratch(), 'my key')
    const passphrase = 'correct "horse" $é'
    const result = await runRecipe('ssh-keygen', { path, comment: 'for the build' }, { secrets: { passphrase } })

    expect(completed(result)).toEqual({ fingerprint: keygen('-lf', path).split(' ')[1] })
    expect(unlock(path, passphrase)).toMatch(/^ssh-ed25519 \S+ for the build\n$/)
    expect(() => unlock(path, '')).toThrow(/incorrect passphrase/)
    expect(JSON.stringify(result)).not.toContain('horse')
  })

  test('makes an unencrypted key of the chosen type, with a path and a comment that look like options', async () => {
    const cwd = scratch()
    completed(await runRecipe('ssh-keygen', { path: '-q', comment: '-y', type: 'ecdsa' }, { cwd }))
    expect(unlock(join(cwd, '-q'), '')).toMatch(/^ecdsa-sha2-nistp256 \S+ -y\n$/)
  })

  test('reads ~ as the home folder', async () => {
    const home = scratch()
    vi.stubEnv('HOME', home)
    onTestFinished(() => vi.unstubAllEnvs())

    completed(await runRecipe('ssh-keygen', { path: '~/id' }))
    expect(readdirSync(home)).toEqual(['id', 'id.pub'])
  })

  test('keeps an existing key when the answer is no', async () => {
    const { path, before } = existingKey()
    const { stopped, resume } = startRecipe('ssh-keygen', { path })

    expect(asked(await stopped()).message).toBe(`${path} already exists. Overwrite it?`)
    expect(failed(await resume('n'))).toContain('made no key')
    expect(readFileSync(path, 'utf8')).toBe(before)
  })

  test('replaces an existing key when the answer is yes', async () => {
    const { path, before } = existingKey()
    const { stopped, resume } = startRecipe('ssh-keygen', { path })

    asked(await stopped())
    completed(await resume('y'))
    expect(readFileSync(path, 'utf8')).not.toBe(before)
  })

  test('replaces an existing key unasked with `overwrite`', async () => {
    const { path, before } = existingKey()
    completed(await runRecipe('ssh-keygen', { path, overwrite: true }))
    expect(readFileSync(path, 'utf8')).not.toBe(before)
  })

  test('fails in the words of ssh-keygen when the folder is missing', async () => {
    const cwd = scratch()
    const result = await runRecipe('ssh-keygen', { path: 'missing/id' }, { cwd })

    expect(failed(result)).toContain('Saving key "missing/id" failed: No such file or directory')
    expect(readdirSync(cwd)).toEqual([])
  })
})
