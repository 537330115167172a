import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { needs } from '../support/programs.js'
import { scratch } from '../support/scratch.js'
import { LARGE_FILE, startGitServer } from './support/git-server.js'
import { ADMIN, systemTests } from './support/machine.js'
import { asked, completed, failed, runRecipe } from './support/run.js'
import { refusingPort } from './support/server.js'
import { OTHER_KEY, startSshd } from './support/sshd.js'
import { describeVersions } from './support/versions.js'

const account = { user: 'reader', password: 'p@ss:w/rd %41' }

async function startClone(options) {
  const { origin, attempts } = await startGitServer(`${account.user}:${account.password}`, options)
  const cwd = scratch()
  const clone = (params, env) =>
    runRecipe('git-clone', { url: `${origin}/project`, ...account, ...params }, { cwd, env })
  return { origin, attempts, cwd, clone, read: (path) => readFileSync(join(cwd, path), 'utf8') }
}

describe.runIf(needs('git-lfs'))('with git-lfs', () => {
  const env = {
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: 'filter.lfs.process',
    GIT_CONFIG_VALUE_0: 'git-lfs filter-process',
  }

  test("answers again for the repository's own server", async () => {
    const { clone, read } = await startClone({ lfs: true })
    completed(await clone({}, env))
    expect(read('project/large')).toBe(LARGE_FILE)
  })

  test.each([
    ['another server', (origin) => origin],
    ['another server, with the user named', (origin) => origin.replace('//', '//reader@')],
  ])('gives nothing to %s', async (_, addressOf) => {
    const other = await startGitServer('other:credentials')
    const { clone } = await startClone({ lfs: addressOf(other.origin) })
    expect(asked(await clone({}, env)).message).toContain(`${other.origin} asks for credentials`)
    expect(other.attempts.join()).not.toContain(account.password)
  })
})

describeVersions('git', ['git'], () => {
  test("clones with credentials that it leaves nowhere, whatever the user's language, askpass and helper", async () => {
    const { origin, clone, read } = await startClone()
    const HOME = scratch()
    writeFileSync(join(HOME, '.gitconfig'), '[credential]\nhelper = store\n')
    const env = { HOME, LANGUAGE: 'de', GIT_ASKPASS: '/bin/echo', SSH_ASKPASS: '/bin/echo', GIT_TERMINAL_PROMPT: '0' }

    completed(await clone({}, env))
    expect(read('project/README')).toBe('on main')
    expect(read('project/.git/config')).toContain(`url = ${origin}/project\n`)
    expect(readdirSync(HOME)).toEqual(['.gitconfig'])
  })

  test('answers for an address that names the user, also when git asks by path', async () => {
    const { origin, clone, read } = await startClone()
    const env = { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'credential.useHttpPath', GIT_CONFIG_VALUE_0: 'true' }
    completed(await clone({ url: `${origin.replace('//', '//reader@')}/project` }, env))
    expect(read('project/README')).toBe('on main')
  })

  test('checks out a branch, in a folder that looks like an option', async () => {
    const { clone, read } = await startClone()
    completed(await clone({ branch: 'next', directory: '--bare' }))
    expect(read('--bare/README')).toBe('on next')
  })

  test('sends a wrong password once', async () => {
    const { attempts, cwd, clone } = await startClone()

    expect(failed(await clone({ password: 'not this' }))).toContain('fatal: Authentication failed')
    expect(attempts).toEqual(['reader:not this'])
    expect(readdirSync(cwd)).toEqual([])
  })

  test('does not carry the password through a redirect', async () => {
    const { origin, attempts, clone } = await startClone()
    expect(failed(await clone({ url: `${origin}/moved` }))).toContain('301')
    expect(attempts).toEqual([])
  })

  test('pauses at once when git wants credentials that it was not given', async () => {
    const { origin } = await startClone()
    // Without /proc the sign is a guess, which pauses only a run that somebody can resume.
    const attended = Boolean(process.env.DSH_EXPECT_NO_PROC)
    const result = await runRecipe('git-clone', { url: `${origin}/project` }, { attended })
    expect(result).toMatchObject({ reason: 'unexpected_prompt', prompt: expect.stringContaining('Username for') })
  })

  test('fails in the words of git, and overwrites nothing', async () => {
    const { origin, cwd, clone, read } = await startClone()
    mkdirSync(join(cwd, 'project'))
    writeFileSync(join(cwd, 'project/README'), 'mine')

    expect(failed(await clone())).toContain('already exists and is not an empty directory')
    expect(read('project/README')).toBe('mine')
    expect(failed(await clone({ url: `${origin}/missing` }))).toContain('not found')
    expect(failed(await clone({ url: `http://127.0.0.1:${await refusingPort()}/closed` }))).toContain(
      'Failed to connect',
    )
    expect(failed(await clone({ url: '--help' }))).toContain("repository '--help' does not exist")
  })

  test.runIf(systemTests('/usr/sbin/sshd'))('checks the host key of an SSH address', async () => {
    const { port, fingerprint, client, machine, onClient, onServer } = await startSshd()
    machine.write(
      '.ssh/authorized_keys',
      onClient("ssh-keygen -q -t ed25519 -N '' -f .ssh/id_ed25519; cat .ssh/*.pub"),
      ADMIN.user,
    )
    onServer('git init -q --bare project.git')
    const url = `ssh://${ADMIN.user}@127.0.0.1:${port}/~/project.git`
    const clone = (params) => runRecipe('git-clone', { url, ...params }, client)

    expect(asked(await clone({ directory: 'paused' })).message).toContain(fingerprint)
    onClient("echo 'StrictHostKeyChecking no' >.ssh/config")
    expect(failed(await clone({ directory: 'refused', fingerprint: OTHER_KEY }))).toContain('not the expected')
    completed(await clone({ fingerprint }))
    expect(onClient('git -C project remote')).toBe('origin')
  })
})
